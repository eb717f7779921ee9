#pragma once

#include "ui/pad/pad_parts.h"

namespace estaminet::ui {

/// A round has its winner and the points that it paid. A void one has 0 points alone.
const PadParts& trucPad();

} // namespace estaminet::ui
