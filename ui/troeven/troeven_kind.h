#pragma once

#include "ui/kind/game_kind.h"

namespace estaminet::ui {

GameKind troevenKind();

} // namespace estaminet::ui
