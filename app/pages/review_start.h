#pragma once

#include "core/game/timeline.h"

namespace estaminet::app {

/// Where a review opens. By default that is the game's first mistake.
struct ReviewStart {
    std::optional<int> round;  ///< The first mistake of this round, or else its start.
    std::optional<int> action; ///< This very moment of that round.
};

} // namespace estaminet::app
