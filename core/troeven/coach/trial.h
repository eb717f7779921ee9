#pragma once

#include "core/troeven/coach/detail.h"
#include "core/troeven/players/belief.h"

#include <stop_token>

namespace estaminet::troeven {

struct TriedMove {
    Forecast forecast;
    double lines = 0; ///< The round's mean swing in the two scores.
};

struct Trial {
    std::vector<TriedMove> moves;
    std::vector<WeightedWorld> deals; ///< All that were imagined.
};

/// Plays legal moves out in the same imagined deals, each until it is clear enough how much it loses against
/// the best one. A stop makes the figures rougher.
Trial tryMoves(const View& view, const std::vector<Action>& moves, const coach::Thresholds& thresholds,
               const std::stop_token& stop);

} // namespace estaminet::troeven
