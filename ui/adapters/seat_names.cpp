#include "ui/adapters/seat_names.h"

#include "ui/scene/layout.h"

#include <QTextBoundaryFinder>

#include <algorithm>

namespace estaminet::ui {

SeatNames SeatNames::shortened() const
{
    constexpr int longest = 20;
    Seating seats = m_seats;
    for (SeatSetup& seat : seats) {
        if (seat.name.size() <= longest)
            continue;
        QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, seat.name);
        letters.setPosition(longest);
        seat.name = seat.name.left(letters.toPreviousBoundary()) + u'…';
    }
    return SeatNames(seats);
}

int SeatNames::personCount() const
{
    return static_cast<int>(
        std::ranges::count_if(m_seats, [](const SeatSetup& seat) { return !seat.level; }));
}

Seat SeatNames::home() const
{
    for (int seat = 0; seat < seatCount(); ++seat) {
        if (!m_seats[seat].level)
            return seatAt(seat);
    }
    return Seat{0};
}

Compass SeatNames::compassOf(Seat seat, Seat viewer) const
{
    return static_cast<Compass>((indexOf(seat) - indexOf(viewer) + seatCount()) % seatCount() * 4 /
                                seatCount());
}

QString SeatNames::name(Seat seat) const
{
    if (const QString& typed = m_seats[indexOf(seat)].name; !typed.isEmpty())
        return typed;
    if (!levelOf(seat))
        return isYou(seat) ? tr("You") : tr("Player %1").arg(indexOf(seat) + 1);
    static constexpr std::array names{QT_TR_NOOP("South"), QT_TR_NOOP("West"), QT_TR_NOOP("North"),
                                      QT_TR_NOOP("East")};
    return tr(names[static_cast<int>(compassOf(seat, home()))]);
}

QString SeatNames::teamName(Side side) const
{
    if (personCount() != 1)
        return partners(side);
    return side == sideOf(home()) ? tr("We") : tr("They");
}

QString SeatNames::partners(Side side) const
{
    return tr("%1 and %2").arg(name(seatAt(indexOf(side))), name(seatAt(indexOf(side) + 2)));
}

QString SeatNames::levelName(Level level)
{
    static constexpr std::array names{QT_TR_NOOP("Learner"), QT_TR_NOOP("Novice"),  QT_TR_NOOP("Casual"),
                                      QT_TR_NOOP("Amateur"), QT_TR_NOOP("Steady"),  QT_TR_NOOP("Regular"),
                                      QT_TR_NOOP("Keen"),    QT_TR_NOOP("Veteran"), QT_TR_NOOP("Expert"),
                                      QT_TR_NOOP("Master"),  QT_TR_NOOP("Reader")};
    static_assert(names.size() == levelsWeakestFirst.size());
    return tr(names[placeOf(level)]);
}

QString SeatNames::about(Seat seat, const QString& you, const QString& other) const
{
    return isYou(seat) ? you : other.arg(name(seat));
}

QString SeatNames::aboutTeam(Side side, const QString& yours, const QString& other) const
{
    return isYou(home()) && side == sideOf(home()) ? yours : other.arg(partners(side));
}

Plate SeatNames::plate(Seat seat, Seat viewer, const QString& turnWords, bool deals) const
{
    Plate plate{.spot = layout::plate(compassOf(seat, viewer)),
                .name = name(seat),
                .isViewersSide = sideOf(seat) == sideOf(home()),
                .hasTurn = !turnWords.isEmpty(),
                .deals = deals};
    QStringList role;
    if (seat != viewer && sideOf(seat) == sideOf(viewer) && personCount() > 0)
        role << tr("Partner");
    if (const auto level = levelOf(seat))
        role << levelName(*level);
    plate.details = plate.hasTurn ? QStringList(turnWords) : role;
    if (plate.details.empty() && deals)
        plate.details << tr("Dealer");

    QStringList words = QStringList{plate.name} + role;
    if (deals)
        words << tr("Dealer");
    if (plate.hasTurn)
        words << turnWords;
    plate.description = words.join(", ");
    return plate;
}

} // namespace estaminet::ui
