#pragma once

#include "ui/kind/game_kind.h"

namespace estaminet::duel {

ui::GameKind kind();

} // namespace estaminet::duel
