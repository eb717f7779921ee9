#pragma once

#include "core/truc/table.h"

#include <variant>

namespace estaminet::truc {

struct Dealt {};
struct Redealt {};
struct Asked {
    Seat seat;
    Request request;
};
struct Answered {
    Seat seat;
    Request request;
    Answer answer;
};
struct CardPlayed {
    Seat seat;
    Card card;
};
struct TrickEnded {
    Trick trick;
};
struct Folded {
    Seat seat;
};
struct RoundEnded {
    Outcome outcome;
};

using Event = std::variant<Dealt, Redealt, Asked, Answered, CardPlayed, TrickEnded, Folded, RoundEnded>;

} // namespace estaminet::truc
