#pragma once

#include "core/troeven/view.h"

namespace estaminet::troeven {

/// What a person who only presses Enter does: sensible, as a beginner is, but no hint.
Action safeAction(const View& view);

} // namespace estaminet::troeven
