#include "app/history/head_to_head.h"

namespace estaminet::app {

std::optional<Score> headToHead(const Summaries& games, const ui::GameKind& kind, const ui::Seating& seats)
{
    const ui::SeatNames names(seats);
    const PerSide<QStringList> people{names.peopleOn(Side::Even), names.peopleOn(Side::Odd)};
    if (people[Side::Even].empty() || people[Side::Odd].empty())
        return std::nullopt;
    Score wins;
    for (const GameSummary& game : games) {
        if (!game.result.winner || game.game.toStdString() != kind.name)
            continue;
        const ui::SeatNames then(game.seats);
        for (const Side side : bothSides) {
            if (then.peopleOn(*game.result.winner) == people[side] &&
                then.peopleOn(opposing(*game.result.winner)) == people[opposing(side)])
                ++wins[side];
        }
    }
    return wins;
}

} // namespace estaminet::app
