#pragma once

#include "core/troeven/table.h"

#include <variant>

namespace estaminet::troeven {

/// The pack is cut and the caller has four cards.
struct Dealt {};
/// The rest of the pack is dealt with it.
struct TrumpsNamed {
    Seat seat;
    Suit suit;
};
struct CardPlayed {
    Seat seat;
    Card card;
};
struct TrickTaken {
    Seat winner;
    Trick trick;
};
struct RoundEnded {
    Outcome outcome;
};

using Event = std::variant<Dealt, TrumpsNamed, CardPlayed, TrickTaken, RoundEnded>;

} // namespace estaminet::troeven
