#pragma once

#include "core/troeven/solver/position.h"

namespace estaminet::troeven {

/// How far a change of score favours one side: its own fall and the other side's rise.
constexpr int swing(Score before, Score after, Side side)
{
    return before[side] - after[side] + after[opposing(side)] - before[opposing(side)];
}

/// The swing for one side if the table's round ends in that position, under the house rules in force.
int linesFor(Side side, const Table& table, const Position& end);

} // namespace estaminet::troeven
