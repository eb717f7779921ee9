#pragma once

#include "app/history/game_summary.h"

#include <stop_token>

namespace estaminet::app {

using Summaries = std::vector<GameSummary>;

/// Summarises every file in the history folder, newest name first, and hands the summaries over in
/// batches. A cache spares it the files that it has seen; losing the cache loses nothing but time.
void scanHistory(const PastGames& past, const std::function<void(Summaries)>& deliver,
                 const std::stop_token& stop = {});

} // namespace estaminet::app
