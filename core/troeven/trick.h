#pragma once

#include "core/base/bounded_list.h"
#include "core/cards/card_set.h"
#include "core/cards/seat.h"

#include <algorithm>

namespace estaminet::troeven {

inline constexpr int seatCount = 4;
inline constexpr int handSize = 8;
inline constexpr int packetSize = 4;
inline constexpr int pointsInPack = 40;
inline constexpr int pointsToWin = 21;

/// The seat so many places to the left.
constexpr Seat clockwise(Seat seat, int places = 1)
{
    return seatAt((indexOf(seat) + places) % seatCount);
}

constexpr Seat partnerOf(Seat seat)
{
    return clockwise(seat, 2);
}

/// Ace 4, king 3, queen 2, jack 1.
constexpr int cardPoints(Card card)
{
    return std::max(0, static_cast<int>(card.rank()) - static_cast<int>(Rank::Ten));
}

/// Whether a card takes over from the best card of a trick so far.
constexpr bool beats(Card card, Card best, Suit trumps)
{
    return card.suit() == best.suit() ? card.rank() > best.rank() : card.suit() == trumps;
}

/// The cards of a hand that may answer a lead: follow or trump, and anything when unable to follow.
constexpr CardSet legalReplies(CardSet hand, Suit led, Suit trumps)
{
    return hand.inSuit(led).empty() ? hand : hand.inSuit(led) | hand.inSuit(trumps);
}

/// A trick, finished or not.
struct Trick {
    Seat leader{};
    BoundedList<Card, seatCount> cards; ///< In the order played.

    constexpr Seat playerOf(int position) const { return clockwise(leader, position); }
    constexpr Suit led() const { return cards.front().suit(); }

    /// The position of the best card so far. The trick must not be empty.
    constexpr int best(Suit trumps) const
    {
        int best = 0;
        for (int position = 1; position < cards.size(); ++position) {
            if (beats(cards[position], cards[best], trumps))
                best = position;
        }
        return best;
    }
    constexpr Seat winner(Suit trumps) const { return playerOf(best(trumps)); }

    constexpr int points() const
    {
        int sum = 0;
        for (const Card card : cards)
            sum += cardPoints(card);
        return sum;
    }

    friend bool operator==(const Trick&, const Trick&) = default;
};

} // namespace estaminet::troeven
