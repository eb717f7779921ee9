#pragma once

#include "core/truc/players/card_line.h"

namespace estaminet::truc {

/// The reader takes every move of its opponent's as the answer to some of these questions.
enum class Habit : std::uint8_t {
    WantsRedeal,
    RaisesAtOnce, ///< From a stake of one, in the first trick.
    RaisesLater,  ///< From a stake of one, in a later trick.
    RaisesAgain,
    SaysRemainder,
    SaysFreeRemainder, ///< When losing the round would lose it the game anyway.
    TakesFirstRaise,
    TakesHighRaise,
    TakesRemainder,
    OpensPlainly, ///< With the card that `plainCard` picks.
    RepliesPlainly,
    LeadsOnPlainly,
};
inline constexpr int habitCount = 12;

constexpr int indexOf(Habit habit)
{
    return static_cast<int>(habit);
}

/// How likely the answer is yes, for each grade of hand.
using Curve = std::array<float, gradeCount>;
/// One way to play.
using Habits = Keyed<Habit, Curve, habitCount>;

/// The shapes that a habit may have. Before any evidence, each is as likely as the next.
std::span<const Curve> shapesOf(Habit habit);

/// Which habit decides what the opponent does at a moment of a round.
struct Occasion {
    solver::Standing standing;
    Seat opponent{}; ///< In the solver's seats.
    int stake = 1;

    /// Whether a higher stake could gain that seat anything.
    bool mayAsk(Seat asker) const { return stake < standing.needs(asker); }
    bool losesGame(Seat loser) const { return !mayAsk(opponentOf(loser)); }
    Occasion accepted(Request request) const
    {
        return {standing, opponent,
                request == Request::Raise ? nextRung(standing.ladder, stake) : winningScore};
    }

    Habit ofAsking(Request request, const CardPlay& play) const;
    Habit ofAccepting(Request request) const;
    static Habit ofPlaying(const CardPlay& play);
};

/// How many different ranks a hand could play besides the plain one.
int otherChoices(const Hand& hand);

} // namespace estaminet::truc
