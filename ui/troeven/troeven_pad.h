#pragma once

#include "ui/pad/pad_parts.h"

namespace estaminet::ui {

/// A round has its winners, or else the even side's card points.
const PadParts& troevenPad();

} // namespace estaminet::ui
