#pragma once

#include "core/troeven/trick.h"

// Sums over card sets by table: a portable build has no instruction that counts bits.
namespace estaminet::troeven {

/// The cards of one suit, a bit for each rank.
using Holding = std::uint8_t;
inline constexpr int holdingCount = 1 << ranksInSuit;

constexpr Holding holdingOf(CardSet cards, Suit suit)
{
    return static_cast<Holding>(cards.bits() >> (static_cast<int>(suit) * ranksInSuit));
}

namespace detail {

template <class Measure>
constexpr std::array<std::uint8_t, holdingCount> sumsByHolding(Measure measure)
{
    std::array<std::uint8_t, holdingCount> sums{};
    for (int holding = 0; holding < holdingCount; ++holding) {
        for (const Card card : CardSet::fromBits(holding))
            sums[holding] = static_cast<std::uint8_t>(sums[holding] + measure(card));
    }
    return sums;
}

inline constexpr auto lengths = sumsByHolding([](Card) { return 1; });
inline constexpr auto points = sumsByHolding(cardPoints);

} // namespace detail

constexpr int lengthIn(CardSet cards, Suit suit)
{
    return detail::lengths[holdingOf(cards, suit)];
}

constexpr int pointsIn(CardSet cards, Suit suit)
{
    return detail::points[holdingOf(cards, suit)];
}

constexpr int pointsIn(CardSet cards)
{
    int sum = 0;
    for (const Suit suit : allSuits)
        sum += pointsIn(cards, suit);
    return sum;
}

/// The higher cards of the same suit.
constexpr CardSet cardsAbove(Card card)
{
    return CardSet::fromBits(~1U << card.index()).inSuit(card.suit());
}

/// The cards that take over from the best card of a trick.
constexpr CardSet cardsBeating(Card best, Suit trumps)
{
    return best.suit() == trumps ? cardsAbove(best) : cardsAbove(best) | CardSet::of(trumps);
}

} // namespace estaminet::troeven
