#pragma once

#include "core/cards/card.h"

#include <variant>

namespace estaminet::troeven {

struct NameTrumps {
    Suit suit;
    friend bool operator==(NameTrumps, NameTrumps) = default;
};

using Action = std::variant<Card, NameTrumps>;

enum class Refusal {
    GameOver,
    NoRoundInPlay,
    RoundInPlay,
    NotYourTurn,
    NameTrumpsFirst,
    TrumpsAlreadyNamed,
    CardNotHeld,
    MustFollowOrTrump,
    MustPlayTrump, ///< Trumps were led.
};

} // namespace estaminet::troeven
