#pragma once

#include "core/cards/seat.h"

#include <optional>

namespace estaminet {

/// How a match stands. A single game is a best of one.
struct MatchScore {
    static constexpr std::array lengths{1, 3, 5};

    int bestOf = 1;
    Score wins;

    int gamesPlayed() const { return wins[Side::Even] + wins[Side::Odd]; }
    std::optional<Side> winner() const
    {
        for (const Side side : bothSides) {
            if (2 * wins[side] > bestOf)
                return side;
        }
        return std::nullopt;
    }
    MatchScore after(Side gameWinner) const
    {
        MatchScore next = *this;
        ++next.wins[gameWinner];
        return next;
    }

    friend bool operator==(const MatchScore&, const MatchScore&) = default;
};

} // namespace estaminet
