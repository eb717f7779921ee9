#pragma once

#include "core/troeven/solver/position.h"

namespace estaminet::troeven {

using SeatCards = PerSeat<CardSet, seatCount>;

/// A round with all four hands open, real or imagined.
struct World {
    Position position;
    SeatCards hands;

    constexpr CardSet handOnTurn() const { return hands[position.turn]; }
    constexpr CardSet legalCards() const { return position.legalCards(handOnTurn()); }

    constexpr void play(Card card)
    {
        hands[position.turn].erase(card);
        position.play(card);
    }
    constexpr World after(Card card) const
    {
        World next = *this;
        next.play(card);
        return next;
    }
};

/// The end of the round if every seat plays what `pick` returns for the position and that seat's own hand.
template <class Picker>
Position playOut(World world, Picker pick)
{
    while (!world.position.isOver())
        world.play(pick(world.position, world.handOnTurn()));
    return world.position;
}

} // namespace estaminet::troeven
