#pragma once

#include "ui/coach/coaching.h"

namespace estaminet::ui {

Coaching trucCoaching();

} // namespace estaminet::ui
