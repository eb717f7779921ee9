#pragma once

#include "core/cards/card.h"
#include "core/cards/seat.h"

#include <variant>

namespace estaminet::truc {

enum class Request : std::uint8_t { Redeal, Raise, Remainder };
enum class Answer : std::uint8_t { Accept, Refuse };

/// The one action that may come out of turn, so it names its seat.
struct Fold {
    Seat seat;
    friend bool operator==(Fold, Fold) = default;
};

using Action = std::variant<Card, Request, Answer, Fold>;

enum class Refusal {
    GameOver,
    NoRoundInPlay,
    RoundInPlay,
    NotYourTurn,
    CardNotHeld,
    AnswerFirst,
    NothingToAnswer,
    AlreadyAsked,
    StakeAtTop,
    RedealNotAllowed,
    RedealTooLate,
};

} // namespace estaminet::truc
