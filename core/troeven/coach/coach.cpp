#include "core/troeven/coach/coach.h"

#include "core/troeven/players/assessment.h"
#include "core/troeven/players/master.h"
#include "core/troeven/players/payoff.h"
#include "core/troeven/winning_chance.h"

namespace estaminet::troeven {
namespace {

/// Every review of a position imagines the same deals, so it comes to the same verdict.
constexpr Seed judgingSeed{1};
constexpr double errorsOfMargin = 2.5;

/// Places a round's expected lines between those of losing it and of winning it, and its chance likewise.
double chanceAt(double lines, const Table& table, Side us)
{
    const Side callers = sideOf(table.caller());
    const auto scoreIfWonBy = [&](Side winners) {
        return scoreAfter(table.score, {.callers = callers, .winners = winners, .carried = table.tieCarried});
    };
    const Score won = scoreIfWonBy(us);
    const Score lost = scoreIfWonBy(opposing(us));
    const double worst = swing(table.score, lost, us);
    const double wins = std::clamp((lines - worst) / (swing(table.score, won, us) - worst), 0.0, 1.0);
    return wins * winningChance(won, opposing(callers), us) +
           (1 - wins) * winningChance(lost, opposing(callers), us);
}

/// Once the round is decided every card is worth the same, and no deal needs to be imagined.
std::vector<Assessment> optionsFor(const View& view, const Action& played, const std::stop_token& stop)
{
    const Table& table = view.table;
    if (table.isDecided())
        return {{played, static_cast<double>(linesFor(sideOf(view.seat), table, Position::of(table)))}};
    // Most moves are plainly sound after a few deals, which leaves the time for the doubtful ones.
    return assess(view, judgingSeed, stop, [&](const std::vector<Assessment>& soFar, double error) {
        const double loss =
            soFar.front().lines - std::ranges::find(soFar, played, &Assessment::action)->lines;
        return loss + errorsOfMargin * error < Coach::mistakeThreshold;
    });
}

} // namespace

coach::Advice<Action> Coach::advise(const View& view, Seed seed, const std::stop_token& stop)
{
    return {Master().choose(view, seed, stop)};
}

coach::Verdict Coach::judge(const View& view, const Action& played, const std::stop_token& stop)
{
    const std::vector<Assessment> options = optionsFor(view, played, stop);
    const Assessment& asPlayed = *std::ranges::find(options, played, &Assessment::action);
    const Assessment& best = options.front().lines > asPlayed.lines ? options.front() : asPlayed;
    const double loss = best.lines - asPlayed.lines;
    return {.played = Rules::spell(played),
            .best = {Rules::spell(best.action)},
            .loss = loss,
            .mistake = loss >= mistakeThreshold,
            .chance = chanceAt(best.lines, view.table, sideOf(view.seat)),
            .chanceAsPlayed = chanceAt(asPlayed.lines, view.table, sideOf(view.seat)),
            .cardsReceived = view.asDealt.size()};
}

double Coach::chanceBetweenRounds(const Table& table, Side side)
{
    return winningChance(table.score, sideOf(clockwise(table.nextDealer())), side);
}

Coach coachFor(Rules /*game*/)
{
    return {};
}

} // namespace estaminet::troeven
