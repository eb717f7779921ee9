#pragma once

#include "core/cards/seat.h"
#include "core/truc/house_rules.h"

#include <algorithm>
#include <optional>

namespace estaminet::truc {

/// Keeps the score, and track of the deal, for a game that is played away from the screen.
class ScorePad {
public:
    explicit ScorePad(Seat firstDealer) : m_dealer(firstDealer) {}

    /// A void round has no winner and no points. Refuses a round once the game is over, and points that no
    /// ladder has.
    [[nodiscard]] bool add(std::optional<Side> roundWinner, int points)
    {
        const bool isPossible =
            roundWinner ? std::ranges::count(rungs(Ladder::Even), points) > 0 : points == 0;
        if (winner() || !isPossible)
            return false;
        if (roundWinner)
            m_score[*roundWinner] = std::min(winningScore, m_score[*roundWinner] + points);
        m_dealer = seatAt(1 - indexOf(m_dealer));
        return true;
    }

    Score score() const { return m_score; }
    Seat dealer() const { return m_dealer; }
    std::optional<Side> winner() const
    {
        for (const Side side : bothSides) {
            if (m_score[side] == winningScore)
                return side;
        }
        return std::nullopt;
    }

private:
    Score m_score;
    Seat m_dealer;
};

} // namespace estaminet::truc
