#pragma once

#include "core/troeven/solver/holding.h"

// The solver turns the suits so that spades are trumps. Then of two cards that can win a trick the later in
// card order is the better, and of two sets of them the larger number holds the best.
namespace estaminet::troeven::search {

inline constexpr Suit trumps = Suit::Spades;
inline constexpr CardSet allTrumps = CardSet::of(trumps);

/// The four hands as a trick starts, from its leader on: even places are the leader's side.
using OpenHands = std::array<CardSet, seatCount>;

constexpr bool isAtMostOne(CardSet cards)
{
    return (cards.bits() & (cards.bits() - 1)) == 0;
}

constexpr unsigned placeOf(Card card, const OpenHands& hands)
{
    return ((hands[1] | hands[3]).contains(card) ? 1U : 0U) +
           ((hands[2] | hands[3]).contains(card) ? 2U : 0U);
}

/// The cards on the table. Who played each can be told from the hands.
struct OpenTrick {
    CardSet cards;
    CardSet ledSuit;

    constexpr CardSet contenders(CardSet among) const { return among & (ledSuit | allTrumps); }
    constexpr Card best() const { return contenders(cards).highest(); }
    /// The best card if it beat another of its suit, and otherwise nothing.
    constexpr CardSet wonByRank() const
    {
        return CardSet::fromBits((isAtMostOne(cards.inSuit(best().suit())) ? 0U : 1U) << best().index());
    }
};

/// What a search has proved: a bound on one side's points, and how much of the deal the proof relied on.
struct Proof {
    int points = 0;
    /// The blanks whose order mattered. With each comes every higher blank of its suit. The others could
    /// change places within their suits and the bound would stand.
    CardSet ranked;
};

/// The blanks among some cards, with every blank above one of them.
constexpr CardSet rankedFrom(CardSet cards)
{
    std::uint32_t bits = (cards & blanks).bits();
    bits |= bits << 1U;
    return CardSet::fromBits(bits | bits << 2U) & blanks;
}

/// Every card that is later in card order than all of these.
constexpr CardSet cardsAfter(CardSet cards)
{
    return CardSet::fromBits(static_cast<std::uint32_t>(~std::uint64_t{0} << std::bit_width(cards.bits())));
}

/// Every card that none of the rivals outranks in its own suit.
constexpr CardSet cardsOnTopOf(CardSet rivals)
{
    std::uint32_t covered = rivals.bits();
    covered |= covered >> 1U & 0x7F7F7F7FU;
    covered |= covered >> 2U & 0x3F3F3F3FU;
    covered |= covered >> 4U & 0x0F0F0F0FU;
    return CardSet::fromBits(~covered);
}

/// Those of the cards that have a higher one with no rival in between; see also touchingALower.
constexpr CardSet touchingAHigher(CardSet cards, CardSet rivals)
{
    std::uint32_t reached = cards.bits() >> 1U & 0x7F7F7F7FU;
    std::uint32_t passable = ~rivals.bits() >> 1U & 0x7F7F7F7FU;
    for (const unsigned step : {1U, 2U, 4U}) {
        reached |= reached >> step & passable;
        passable &= passable >> step;
    }
    return cards & CardSet::fromBits(reached);
}

} // namespace estaminet::troeven::search
