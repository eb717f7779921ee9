#pragma once

#include "ui/kind/game_kind.h"

namespace estaminet::ui {

/// The games that the window offers.
const std::vector<GameKind>& gameKinds();
const GameKind* findGameKind(std::string_view name);
/// Those that have training.
std::vector<const GameKind*> trainedKinds();

/// Lengthens the list, for a program that brings a game of its own. Call it before anything reads the list.
void addGameKind(GameKind kind);

} // namespace estaminet::ui
