#pragma once

#include "core/arena/match.h"
#include "core/troeven/players/entrants.h"
#include "core/truc/players/entrants.h"

namespace estaminet::arena {
using troeven::fieldOf;
using truc::fieldOf;
} // namespace estaminet::arena
