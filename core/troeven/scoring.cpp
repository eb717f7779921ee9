#include "core/troeven/scoring.h"

#include <algorithm>

namespace estaminet::troeven {

Outcome judgeRound(const HouseRules& rules, bool tieCarried, Side callers, PerSide<int> points,
                   std::optional<Side> allTricks)
{
    Outcome outcome{.callers = callers, .points = points};
    if (points[Side::Even] == points[Side::Odd])
        return outcome;
    outcome.winners = points[Side::Even] > points[Side::Odd] ? Side::Even : Side::Odd;
    outcome.carried = tieCarried;
    outcome.kapot = rules.kapot && allTricks == outcome.winners;
    return outcome;
}

Score scoreAfter(Score score, const Outcome& outcome)
{
    if (outcome.winners)
        score[*outcome.winners] = std::max(0, score[*outcome.winners] - outcome.linesWon());
    if (outcome.callersFailed())
        ++score[outcome.callers];
    return score;
}

bool carriesTie(const HouseRules& rules, const Outcome& outcome)
{
    return rules.tie == Tie::Carry && !outcome.winners;
}

std::optional<Side> gameWinner(const Score& score)
{
    for (const Side side : bothSides) {
        if (score[side] == 0)
            return side;
    }
    return std::nullopt;
}

} // namespace estaminet::troeven
