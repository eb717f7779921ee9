#pragma once

#include "app/storage/game_file.h"

namespace estaminet::app {

/// The kind and a digest of the first pack. In a file's name it spares a search most of the history.
QString markOf(const SavedGame& game);

/// Whether a game that is being opened is a stored one, at the same or another moment.
bool isSameGame(const SavedGame& stored, const SavedGame& opened);

/// Of two copies of a game, the one that has come further, with the marks of help of both.
SavedGame furtherOf(const SavedGame& stored, SavedGame opened);

} // namespace estaminet::app
