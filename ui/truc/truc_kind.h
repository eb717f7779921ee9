#pragma once

#include "ui/kind/game_kind.h"

namespace estaminet::ui {

GameKind trucKind();

} // namespace estaminet::ui
