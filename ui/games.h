#pragma once

#include "core/saved/saved_game.h"
#include "ui/kind/game_kind.h"

namespace estaminet::ui {

/// The games that the window offers.
const std::vector<GameKind>& gameKinds();
const GameKind& kindOf(const GameType& type);
/// Those that have an optional part: `kindsWith(&GameKind::pad)`.
std::vector<const GameKind*> kindsWith(auto GameKind::* part)
{
    std::vector<const GameKind*> kinds;
    for (const GameKind& kind : gameKinds()) {
        if (kind.*part)
            kinds.push_back(&kind);
    }
    return kinds;
}

/// The game's record, with the names of its seats.
std::unique_ptr<GameAdapter> adapterFor(const SavedGame& game);

/// Lengthens the list, for a program that brings a game of its own. Call it before anything reads the list.
void addGameKind(GameKind kind);

} // namespace estaminet::ui
