#pragma once

#include "core/troeven/solver/turn.h"

// Points that a side is sure of without search.
namespace estaminet::troeven::search {

/// The points on a side's trumps that no opponent can beat.
constexpr int pointsOnTopTrumps(CardSet side, CardSet opponents)
{
    return pointsIn(side & cardsAfter(opponents), trumps);
}

/// The most that a side can take when the trick on the table is lost whatever it plays.
template <int Place>
constexpr int pointsAfterLosing(const Turn<Place>& turn, int left)
{
    const CardSet onTable = turn.trick.cards;
    return left - pointsIn(onTable) -
           pointsOnTopTrumps(turn.opponents() - onTable, (turn.hands[Place] | turn.partner()) - onTable);
}

/// What one hand takes by drawing trumps and cashing its winners, or 0 if it cannot. A hand that is not on
/// lead gets in by trumping, which is always allowed. The order of the blanks plays no part.
template <int Place>
constexpr int pointsByCashing(const OpenHands& hands)
{
    const CardSet hand = hands[Place];
    const int toDraw = std::max(lengthIn(hands[Place ^ 1], trumps), lengthIn(hands[Place ^ 3], trumps));
    const int trumpsNeeded = toDraw + (Place == 0 ? 0 : 1);
    if (lengthIn(hand, trumps) < trumpsNeeded)
        return 0;
    const CardSet others = hands[Place ^ 1] | hands[Place ^ 2] | hands[Place ^ 3];
    const CardSet winners = hand & cardsOnTopOf(others | rankedFrom(others));
    if (toDraw > 0 && lengthIn(winners, trumps) < trumpsNeeded)
        return 0;

    CardSet taken = winners | allTrumps;
    for (const Suit suit : {Suit::Clubs, Suit::Diamonds, Suit::Hearts}) {
        CardSet guarded;
        for (const CardSet other : {hands[Place ^ 1], hands[Place ^ 2], hands[Place ^ 3]})
            guarded = guarded | (lengthIn(other, suit) > lengthIn(winners, suit) ? other : CardSet{});
        taken = taken | (guarded.inSuit(suit).empty() ? CardSet::all() : others - guarded).inSuit(suit);
    }
    return pointsIn((hand | others) & ((hand - taken).empty() ? CardSet::all() : taken));
}

} // namespace estaminet::troeven::search
