#pragma once

#include "core/troeven/solver/position.h"

namespace estaminet::troeven {

/// The legal cards, less those that anybody at the table would call absurd. There is always one left.
CardSet sensibleCards(const Position& position, CardSet hand);

/// How much a card would puzzle a partner, in lines: what it must gain over a natural card to be played.
double awkwardness(const Position& position, CardSet hand, Card card);

} // namespace estaminet::troeven
