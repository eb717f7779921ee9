#pragma once

#include "core/troeven/solver/position.h"

namespace estaminet::troeven {

/// How far a change of score favours one side: its own fall and the other side's rise.
constexpr int swing(Score before, Score after, Side side)
{
    return before[side] - after[side] + after[opposing(side)] - before[opposing(side)];
}

/// In lines: enough for card points to settle equal results, and too little to trade a result for them.
inline constexpr double worthOfAPoint = 0.005;

/// The swing for one side if the table's round ends in that position, under the house rules in force.
int linesFor(Side side, const Table& table, const Position& end);

/// The same, with a little for each card point.
inline double worthFor(Side side, const Table& table, const Position& end)
{
    return linesFor(side, table, end) + worthOfAPoint * end.points[side];
}

} // namespace estaminet::troeven
