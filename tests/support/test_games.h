#pragma once

#include "core/games.h"
#include "tests/duel/core/coach.h"

namespace estaminet::testing {

/// The core's list, with a third game that only the tests have.
using TestGames = Games::And<duel::Rules>;

} // namespace estaminet::testing
