#pragma once

#include "core/truc/view.h"

namespace estaminet::truc {

/// What a person who only presses Enter does. It never loses the game outright, and it stakes the game
/// only when every other answer loses it.
Action safeAction(const View& view);

} // namespace estaminet::truc
