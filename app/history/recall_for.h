#pragma once

#include "app/storage/past_games.h"

namespace estaminet::app {

/// Recalls the latest games that the person of this one played alone against computers, under the same name.
ui::Recall recallFor(const SavedGame& game, PastGames history);

} // namespace estaminet::app
