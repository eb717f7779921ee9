#pragma once

#include "app/history/game_summary.h"

#include <QHash>

namespace estaminet::app {

/// Summaries by file name, as a cache. Losing it loses nothing but time.
using HistoryIndex = QHash<QString, GameSummary>;

/// Leaves out whatever is damaged, of an unknown game, or judged by another version of the coach.
HistoryIndex readIndex(const Folders& folders);
void writeIndex(const Folders& folders, const HistoryIndex& index);

} // namespace estaminet::app
