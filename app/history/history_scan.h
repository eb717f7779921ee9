#pragma once

#include "app/history/game_summary.h"

#include <stop_token>

namespace estaminet::app {

using Summaries = std::vector<GameSummary>;

/// Hears what a scan of the history finds, on the scan's thread.
struct ScanListener {
    std::function<void(Summaries)> listed; ///< In batches.
    std::function<void()> complete;        ///< All files are listed.
    std::function<void(const GameSummary&)> judged;
};

/// Summarises every file in the history, and then judges so many of the newest games as still await it. The
/// index spares it the files that it has seen.
void scanHistory(const PastGames& past, std::size_t gamesToJudge, const ScanListener& listener,
                 const std::stop_token& stop);

/// The order of the history.
bool isNewer(const GameSummary& a, const GameSummary& b);

} // namespace estaminet::app
