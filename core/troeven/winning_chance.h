#pragma once

#include "core/cards/seat.h"

namespace estaminet::troeven {

/// Of the rounds between masters that are not tied, the share that the callers win.
extern const double callersShareOfWins;

/// A side's chance to win the game before a round that `callers` will call, between equal teams. Every round
/// to come counts as a plain one: kapot and carried ties help both sides alike, and are left out.
double winningChance(Score score, Side callers, Side side);

} // namespace estaminet::troeven
