#include "app/seating/seating_words.h"

#include "app/history/head_to_head.h"
#include "app/history/statistics.h"
#include "core/game/ladder.h"
#include "ui/adapters/regulars.h"

namespace estaminet::app {

QString SeatingWords::place(int seat) const
{
    if (seat == 0)
        return tr("This side");
    if (m_kind.seatCount == 2)
        return tr("Opponent");
    return std::array{tr("On the left"), tr("Partner"), tr("On the right")}[seat - 1];
}

QString SeatingWords::about(std::optional<Level> level) const
{
    if (!level)
        return tr("Somebody at this screen. Each name has its own progress.");
    const QString who = ui::Regular::at(*level).trade;
    const int rating = m_kind.ratings.at(*level);
    const QString strength =
        ui::SeatNames::levelName(*level) + (rating == unrated ? QString() : ", " + QString::number(rating));
    return tr("%1, a computer player (%2). %3").arg(who, strength, m_kind.words().styles.at(*level));
}

QString SeatingWords::record(std::optional<Level> level) const
{
    const ui::SeatNames names = ui::SeatNames(m_seats).shortened();
    if (const auto wins = headToHead(m_history, m_kind, m_seats))
        return tr("Head to head: %1 %2, %3 %4")
            .arg(names.teamName(Side::Even), QString::number((*wins)[Side::Even]), names.teamName(Side::Odd),
                 QString::number((*wins)[Side::Odd]));
    if (!level || names.personCount() == 0)
        return {};
    const Statistics totals = gatherStatistics(
        m_history, m_seats[indexOf(names.home())].name)[{QString::fromStdString(m_kind.name), *level}];
    if (totals.won + totals.lost == 0)
        return tr("You have not finished a game against this player yet.");
    return tr("Your record against this player: %1 won, %2 lost").arg(totals.won).arg(totals.lost);
}

} // namespace estaminet::app
