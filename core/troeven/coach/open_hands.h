#pragma once

#include "core/troeven/state.h"

#include <stop_token>

namespace estaminet::troeven {

struct OpenHandMove {
    Action action;
    int points = 0; ///< The mover's team's card points at the end, if all four then play perfectly.
};

/// Every legal move of the seat on turn, solved with all hands open, most points first. The result is
/// meaningless after a stop.
std::vector<OpenHandMove> openHandMoves(const State& state, const std::stop_token& stop = {});

} // namespace estaminet::troeven
