#pragma once

#include "app/history/history_scan.h"

namespace estaminet::app {

/// The deal of that day in a game that has training, before its first round. The person has seat 0.
SavedGame dealOfTheDay(const ui::GameKind& kind, QDate day, const QString& person);

/// A game from its start again, with the master in the first person's seat. It is meaningless after a stop.
SavedGame playedByMaster(const SavedGame& daily, const std::stop_token& stop);

/// The person's first finished try at that day's deal, or else the latest unfinished one, or null.
const GameSummary* dailyIn(const Summaries& history, const ui::GameKind& kind, QDate day,
                           const QString& person);

/// The person's finished game with the same cards and start as another's finished game, if there is one.
std::optional<SavedGame> ownGameLike(const SavedGame& other, const PastGames& past);

} // namespace estaminet::app
