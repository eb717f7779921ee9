#pragma once

#include "app/storage/folders.h"
#include "app/storage/game_file.h"
#include "core/history/counted_play.h"
#include "ui/review/reviewer.h"

namespace estaminet::app {

/// The most games whose verdicts are kept. Those judged longest ago go first.
inline constexpr int mostCachedGames = 500;

/// A game's verdicts as one file in a folder. A file that is lost, damaged or cannot be written only costs
/// the time to judge again.
ui::VerdictStore verdictCache(const QString& folder, const SavedGame& game);

/// As countedPlay(), with the verdicts in the cache.
std::optional<CountedPlay> judgedPlay(const SavedGame& game, Seat seat, const Folders& folders,
                                      const std::stop_token& stop);

} // namespace estaminet::app
