#pragma once

#include "app/storage/folders.h"
#include "app/storage/game_file.h"

namespace estaminet::app {

/// How one seat played a game whose kind has training. It judges what the folder of verdicts lacks, so it is
/// work for another thread. Nothing after a stop.
std::optional<training::Performance> performanceIn(const SavedGame& game, Seat seat, const Folders& folders,
                                                   const std::stop_token& stop);

} // namespace estaminet::app
