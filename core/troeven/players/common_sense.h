#pragma once

#include "core/troeven/solver/position.h"

namespace estaminet::troeven {

/// The legal cards, less those that anybody at the table would call absurd. There is always one left.
CardSet sensibleCards(const Position& position, CardSet hand);

} // namespace estaminet::troeven
