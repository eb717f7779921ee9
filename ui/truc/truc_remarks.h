#pragma once

#include "core/truc/view.h"

#include <QString>

namespace estaminet::ui {

/// What the reader tells its opponent after a game, from the rounds that it remembers.
QString remarkOfReader(std::span<const truc::View> rounds);

} // namespace estaminet::ui
