#pragma once

#include "core/troeven/trick.h"

// Card arithmetic for inner loops. Sums go by table: a portable build has no instruction that counts bits.
namespace estaminet::troeven {

/// Sevens to tens: they carry no points, so only their order can matter.
inline constexpr CardSet blanks = CardSet::fromBits(0x0F0F0F0FU);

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

/// Those of the cards that have a lower one of their suit with no rival in between. The rivals are the cards
/// that others hold, and the best card of the trick on the table.
constexpr CardSet touchingALower(CardSet cards, CardSet rivals)
{
    // A carry runs up from each card through the gaps, and stops at the ace at the latest.
    const CardSet belowAces = CardSet::all() - CardSet::of(Rank::Ace);
    return cards &
           CardSet::fromBits(((cards & belowAces).bits() << 1U) + (belowAces - cards - rivals).bits());
}

/// The cards that are a real choice: of touching blanks, the lowest stands for all.
constexpr CardSet distinctCards(CardSet cards, CardSet rivals)
{
    return cards - (touchingALower(cards, rivals) & blanks);
}

} // namespace estaminet::troeven
