#pragma once

#include "ui/coach/coaching.h"

namespace estaminet::ui {

Coaching troevenCoaching();

} // namespace estaminet::ui
