#include "core/troeven/players/payoff.h"

namespace estaminet::troeven {

int linesFor(Side side, const Table& table, const Position& end)
{
    std::optional<Side> allTricks;
    for (const Side each : bothSides) {
        if (end.tricks[each] == handSize)
            allTricks = each;
    }
    const Outcome outcome =
        judgeRound(table.rules, table.tieCarried, sideOf(end.caller), end.points, allTricks);
    return swing(table.score, scoreAfter(table.score, outcome), side);
}

} // namespace estaminet::troeven
