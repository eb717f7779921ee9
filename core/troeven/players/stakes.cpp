#include "core/troeven/players/stakes.h"

#include "core/troeven/winning_chance.h"

namespace estaminet::troeven {
namespace {

/// The even team's chance of the game once the table's round has ended so.
double evenChanceAfter(const Table& table, const Outcome& outcome)
{
    const Side nextCallers = opposing(outcome.callers);
    if (!carriesTie(table.rules, outcome))
        return winningChance(scoreAfter(table.score, outcome), nextCallers, Side::Even);
    const auto ifCollectedBy = [&](Side winners) {
        const Outcome next{.callers = nextCallers, .winners = winners, .carried = true};
        return winningChance(scoreAfter(table.score, next), outcome.callers, Side::Even);
    };
    return callersShareOfWins * ifCollectedBy(nextCallers) +
           (1 - callersShareOfWins) * ifCollectedBy(outcome.callers);
}

} // namespace

Stakes::Stakes(const Table& table)
{
    const Side callers = sideOf(table.caller());
    const auto ifWonBy = [&](std::optional<Side> winners, bool kapot) {
        return evenChanceAfter(
            table,
            {.callers = callers, .winners = winners, .carried = winners && table.tieCarried, .kapot = kapot});
    };
    const double won = ifWonBy(Side::Even, false);
    const double lost = ifWonBy(Side::Odd, false);
    // Only an edited score is so lopsided that the round makes no difference.
    if (won <= lost)
        return;
    const double scale = swingOfARound / (won - lost);
    const double tied = ifWonBy(std::nullopt, false);
    m_ofWin = {scale * (won - tied), scale * (tied - lost)};
    m_ofKapot = {scale * (ifWonBy(Side::Even, table.rules.kapot) - won),
                 scale * (lost - ifWonBy(Side::Odd, table.rules.kapot))};
}

} // namespace estaminet::troeven
