#pragma once

#include "core/game/timeline.h"

namespace estaminet::coach {

/// What a game measures the cost of a move in.
enum class Unit { Lines, WinningChance };

/// A move that the coach advises.
template <class Action>
struct Advice {
    Action action;
    double share = 1; ///< How often to make it, or one that comes to the same, from this view.
};

/// One legal move with its figures.
template <class Action>
struct RatedMove {
    Action action;
    double value = 0;  ///< In the game's unit.
    double share = 0;  ///< How often the coach advises it. The shares of a view add up to 1.
    double chance = 0; ///< To win the game, if all are equals once this round is over.
    int group = 0;     ///< The same for moves that come to the same, such as two cards that play alike.
    /// Its value and its chance among masters. All else is against those who sit there.
    double sound = 0;
    double soundChance = 0;
    int aim = 0; ///< The same for moves that set out to do the same, such as two cards that give up a trick.

    friend bool operator==(const RatedMove&, const RatedMove&) = default;
};

enum class Grade { Good, Inaccuracy, Mistake, Blunder };

/// The least loss of each grade, in the game's unit.
struct Thresholds {
    double inaccuracy = 0;
    double mistake = 0;
    double blunder = 0;

    constexpr Grade gradeOf(double loss) const
    {
        if (loss >= mistake)
            return loss >= blunder ? Grade::Blunder : Grade::Mistake;
        return loss >= inaccuracy ? Grade::Inaccuracy : Grade::Good;
    }
};

/// One decision, judged from its own seat's view.
struct Verdict {
    Decision decision;
    std::string played;
    Advice<std::string> best; ///< The move played, if that loses nothing.
    double loss = 0;          ///< In the game's unit: the smaller of `lossHere` and the loss among masters.
    bool mistake = false;
    /// The seat's chance to win the game with the best move, and with the one played.
    double chance = 0;
    double chanceAsPlayed = 0;
    int cardsReceived = 0; ///< By this seat in this round so far. Where it rises, luck has had a turn.
    Grade grade = Grade::Good;
    bool isClose = false; ///< The move is good, and so is a really different one.
    /// What the move played comes to on the hidden cards as they lay. It only serves to tell luck apart.
    double chanceOnRealCards = 0;
    std::vector<RatedMove<std::string>> moves{}; ///< Those of the analysis.
    double lossHere = 0;                         ///< Against those who sit there.
    bool mattered = false; ///< The move played, or any plain one, is an inaccuracy or worse.

    /// The loss as people are told it: in percentage points of chance to win the game.
    double pointsLost() const
    {
        return 100 * (chance - chanceAsPlayed) * (loss < lossHere ? loss / lossHere : 1);
    }
};

} // namespace estaminet::coach
