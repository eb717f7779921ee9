#pragma once

#include "core/coach/verdict.h"

namespace estaminet::coach {

/// A chance to win the game at one moment.
struct ChancePoint {
    Moment at;
    double chance = 0;
};

/// What can be told of a record without judging any move.
struct Outline {
    Unit unit = Unit::Lines;
    int seatCount = 0;
    std::vector<Decision> choices; ///< Every decision that had more than one legal action.
    /// The even side's chance by the score alone: before the first deal, and after each complete round.
    std::vector<ChancePoint> milestones;
};

/// Where a seat's chance to win went. The three causes add up to `end - start`.
struct Summary {
    int choices = 0;
    int mistakes = 0;
    double start = 0;
    double end = 0;
    double byDeals = 0;
    double byMistakes = 0;
    double byTheRest = 0; ///< How the hidden cards lay, how the others played, and slips too small to mark.
    double byOthersCards = 0;         ///< The part of `byTheRest` that came of how the hidden cards lay.
    std::vector<Verdict> costliest{}; ///< Up to three mistakes, the one that lost most points first.
};

/// A summary as it is shown, in whole percentage points. The four causes add up to `end - start`.
struct SummaryInPoints {
    explicit SummaryInPoints(const Summary& summary);

    int start;
    int end;
    int ownCards;
    int mistakes;
    int othersCards;
    int othersPlay; ///< With the seat's own slips that are too small to mark, and the rounding.
};

/// One seat's verdicts on one game. They may come in any order, and it answers from those that it has.
class Review {
public:
    Review(const Outline& outline, Seat seat);

    /// Ignores a verdict on another seat.
    void add(const Verdict& verdict);

    Seat seat() const { return m_seat; }
    const std::map<Moment, Verdict>& verdicts() const { return m_verdicts; }
    const std::vector<ChancePoint>& milestones() const { return m_milestones; }
    /// The seat's choices that have no verdict yet.
    std::vector<Decision> pending() const;
    /// In order of play. A mistake shows as a fall from its moment to the next.
    std::vector<ChancePoint> prospects() const;
    Summary summary() const;

private:
    double luckOfOthersCards() const;

    Seat m_seat;
    std::vector<Decision> m_choices;
    std::vector<ChancePoint> m_milestones;
    std::map<Moment, Verdict> m_verdicts;
};

} // namespace estaminet::coach
