#pragma once

#include "core/troeven/troeven.h"

// Fixed opponents to measure the levels by. All call their longest suit. Tuning one would void every figure
// measured against it.
namespace estaminet::troeven {

/// Any legal card.
std::unique_ptr<Player> makeRandomYardstick();

/// Single-observer information-set MCTS with 10,000 random playouts.
std::unique_ptr<Player> makeMctsYardstick();

/// The card with the best mean result over 20 imagined deals, each solved exactly with open hands.
std::unique_ptr<Player> makeSolvedWorldsYardstick();

} // namespace estaminet::troeven
