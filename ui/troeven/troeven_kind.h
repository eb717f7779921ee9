#pragma once

#include "ui/kind/game_kind.h"

namespace estaminet::ui {

GameKind troevenKind();

const PadParts& troevenPad();

const PositionParts& troevenPosition();

} // namespace estaminet::ui
