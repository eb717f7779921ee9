#include "app/history/statistics.h"

#include <deque>
#include <ranges>

namespace estaminet::app {

std::map<StatisticsKey, Statistics> gatherStatistics(const Summaries& games, const QString& person)
{
    std::map<StatisticsKey, Statistics> all;
    std::map<StatisticsKey, std::deque<bool>> recent;
    for (const GameSummary& game : std::views::reverse(games)) {
        const std::optional<Level> level = game.opposition();
        if (!level || !game.personActed || !game.seatOf(person))
            continue;
        const StatisticsKey key{game.game, *level};
        Statistics& totals = all[key];
        totals.ventures.made += game.result.ventures.made;
        totals.ventures.paid += game.result.ventures.paid;
        const std::optional<bool> won = game.won();
        if (!won) {
            ++totals.unfinished;
            continue;
        }
        ++(*won ? totals.won : totals.lost);
        totals.helped += game.usedUndo || game.usedHints || game.helped ? 1 : 0;
        totals.streak = *won ? std::max(totals.streak, 0) + 1 : std::min(totals.streak, 0) - 1;
        totals.bestStreak = std::max(totals.bestStreak, totals.streak);

        std::deque<bool>& window = recent[key];
        window.push_back(*won);
        if (window.size() > Statistics::gamesInForm)
            window.pop_front();
        const auto wins = static_cast<double>(std::ranges::count(window, true));
        totals.form.push_back({game.started, wins / static_cast<double>(window.size())});
    }
    return all;
}

} // namespace estaminet::app
