#pragma once

#include "ui/kind/game_kind.h"

namespace estaminet::ui {

GameKind trucKind();

const PadParts& trucPad();

const PositionParts& trucPosition();

} // namespace estaminet::ui
