#pragma once

#include "core/game/record.h"

#include <functional>

namespace estaminet::ui {

/// An earlier game of the person's.
struct PastGame {
    Record record;
    Seat opponent{}; ///< The seat that faced them.
};

/// Finds such games for a computer player that learns, oldest first. It may read files, so a worker calls it.
using Recall = std::function<std::vector<PastGame>()>;

} // namespace estaminet::ui
