#pragma once

#include "core/cards/random.h"
#include "core/troeven/solver/world.h"
#include "core/troeven/view.h"

namespace estaminet::troeven {

/// Imagines the hidden hands of a view in which trumps are named. Every deal that fits the suits which seats
/// have shown they lack is equally likely, and none has to be thrown away.
class WorldDealer {
public:
    explicit WorldDealer(const View& view);

    World deal(Random& random) const;

private:
    static constexpr int otherSeats = seatCount - 1;
    /// How many more cards each of the other seats takes, from the left.
    using Room = std::array<int, otherSeats>;
    template <class T>
    using ByRoom = std::array<std::array<T, handSize + 1>, handSize + 1>;

    Seat otherSeat(int other) const { return clockwise(m_seat, other + 1); }
    /// The ways to finish the deal after giving the unseen card at `next` to one of the other seats.
    double waysAfter(int next, int other, Room room) const;

    World m_known;
    Seat m_seat;
    BoundedList<Card, cardsInPack> m_unseen;
    Room m_room{};
    /// The ways to deal the unseen cards from an index on. The first two seats' room implies the third's.
    std::array<ByRoom<double>, otherSeats * handSize + 1> m_ways{};
};

} // namespace estaminet::troeven
