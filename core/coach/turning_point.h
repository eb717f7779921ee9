#pragma once

#include "core/coach/review.h"

namespace estaminet::coach {

struct TurningPoint {
    int round = 0;
    double before = 0; ///< The reviewed seat's chance to win the game.
    double after = 0;
};

/// The round of a finished game that did most for its winners. The last counts only if they came to it
/// behind, since the winning round always takes the chance to certainty.
inline std::optional<TurningPoint> turningPointOf(const Review& review)
{
    const std::vector<ChancePoint>& points = review.milestones();
    const double towardsWinners = points.back().chance > 0.5 ? 1 : -1;
    std::optional<TurningPoint> best;
    for (std::size_t at = 1; at < points.size(); ++at) {
        const TurningPoint round{points[at].at.rounds, points[at - 1].chance, points[at].chance};
        const bool onlyConfirms = at + 1 == points.size() && towardsWinners * (round.before - 0.5) > 0;
        if (!best || (!onlyConfirms && towardsWinners * (round.after - round.before) >
                                           towardsWinners * (best->after - best->before)))
            best = round;
    }
    return best;
}

} // namespace estaminet::coach
