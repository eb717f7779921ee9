#pragma once

#include "core/troeven/solver/open_trick.h"

namespace estaminet::troeven::search {

/// One place's turn in a trick, and which of its cards a search must try.
///
/// Touching cards leave the same deal behind but for their points, and points in the hand are worth at most
/// as much later as they are now. So a trick that is sure to be won needs only the highest of them, and one
/// that is sure to be lost only the lowest.
template <int Place>
struct Turn {
    const OpenHands& hands;
    OpenTrick trick;
    CardSet legal;
    CardSet won;  ///< The cards that make sure of the trick, whatever the others play.
    CardSet lost; ///< Those that are sure to lose it.
    CardSet distinct;
    CardSet choices;
    /// Blanks that were taken to touch a counting card.
    CardSet takenToTouch;
    /// What the partner and the opponents have played to the trick, or still could, that might win it.
    CardSet partnersReach;
    CardSet opponentsReach;

    constexpr Turn(const OpenHands& allHands, OpenTrick trickSoFar)
        : hands(allHands), trick(trickSoFar), legal(hands[Place])
    {
        CardSet rivals = opponents() | partner();
        if constexpr (Place == 0) {
            won =
                cardsOnTopOf(opponents()) & ((opponents() & allTrumps).empty() ? CardSet::all() : allTrumps);
        } else {
            legal = (legal & trick.ledSuit).empty() ? legal : trick.contenders(legal);
            rivals = (rivals - trick.cards) | CardSet{trick.best()};
            partnersReach = reachOf(Place ^ 2);
            opponentsReach = reachOf(Place ^ 1) | reachOf(Place ^ 3);
            won = winning(partnersReach & trick.cards, opponentsReach);
            lost = CardSet::all() - winning(partnersReach, opponentsReach & trick.cards);
        }
        distinct = distinctCards(legal, rivals);
        const CardSet lower = touchingAHigher(distinct, rivals);
        choices = distinct - (lower & won) - (touchingALower(distinct, rivals) & lost);
        takenToTouch = lower & (won | lost) & blanks;
    }

    constexpr CardSet partner() const { return hands[Place ^ 2]; }
    constexpr CardSet opponents() const { return hands[Place ^ 1] | hands[Place ^ 3]; }

    /// The cards with which this side wins, if the others play the best of these.
    constexpr CardSet winning(CardSet partners, CardSet theirs) const
    {
        return partners.bits() > theirs.bits() ? CardSet::all() : trick.contenders(cardsAfter(theirs));
    }

    constexpr OpenTrick trickAfter(Card card) const
    {
        return {trick.cards | CardSet{card}, Place == 0 ? CardSet::of(card.suit()) : trick.ledSuit};
    }

private:
    constexpr CardSet reachOf(int place) const
    {
        return trick.contenders(place < Place ? hands[place] & trick.cards : hands[place]);
    }
};

} // namespace estaminet::troeven::search
