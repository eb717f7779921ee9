#include "core/troeven/players/world_dealer.h"

namespace estaminet::troeven {

WorldDealer::WorldDealer(const View& view) : m_known{Position::of(view.table)}, m_seat(view.seat)
{
    m_known.hands[m_seat] = view.hand;
    for (const Card card : view.unseen())
        m_unseen.append(card);
    for (int other = 0; other < otherSeats; ++other)
        m_room[other] = view.table.cardsHeld(otherSeat(other));

    m_ways[m_unseen.size()][0][0] = 1;
    for (int next = m_unseen.size() - 1; next >= 0; --next) {
        for (int left = 0; left <= m_room[0]; ++left) {
            for (int across = 0; across <= m_room[1]; ++across) {
                const Room room{left, across, m_unseen.size() - next - left - across};
                for (int other = 0; other < otherSeats; ++other)
                    m_ways[next][left][across] += waysAfter(next, other, room);
            }
        }
    }
}

World WorldDealer::deal(Random& random) const
{
    World world = m_known;
    Room room = m_room;
    // One draw numbers the whole deal: there are fewer than 2^34, so a double counts them exactly.
    double number = random.fraction() * m_ways[0][room[0]][room[1]];
    for (int next = 0; next < m_unseen.size(); ++next) {
        const double toLeft = waysAfter(next, 0, room);
        const std::array<double, otherSeats> firstNumber{0, toLeft, toLeft + waysAfter(next, 1, room)};
        const int other = (number >= firstNumber[1] ? 1 : 0) + (number >= firstNumber[2] ? 1 : 0);
        number -= firstNumber[other];
        --room[other];
        world.hands[otherSeat(other)].insert(m_unseen[next]);
    }
    return world;
}

double WorldDealer::waysAfter(int next, int other, Room room) const
{
    if (room[other] <= 0 || m_known.position.ruledOut[otherSeat(other)].contains(m_unseen[next]))
        return 0;
    --room[other];
    return m_ways[next + 1][room[0]][room[1]];
}

} // namespace estaminet::troeven
