#pragma once

#include "core/troeven/solver/position.h"

// What the policy notices about a decision. Each feature is the number of a row of weights, so any change
// here calls for new weights.
namespace estaminet::troeven {

using Feature = int;

namespace features {

/// A run of rows, one for each combination of some small counts. A count too large takes the last value.
template <int... Sizes>
struct Block {
    Feature first;

    constexpr Feature end() const { return first + (Sizes * ...); }
    constexpr Feature operator()(auto... counts) const
    {
        int row = 0;
        ((row = row * Sizes + std::min(static_cast<int>(counts), Sizes - 1)), ...);
        return first + row;
    }
};

/// What playing a card of some suit would mean.
enum class Role { LeadTrump, LeadPlain, FollowTrump, FollowPlain, TrumpThoughAble, TrumpWhenVoid, Discard };
inline constexpr int roles = 7;
inline constexpr int honourPatterns = 81; // Each of J Q K A is held, unseen or played.
inline constexpr int voidPatterns = 8;    // Each other seat has shown a void or not.

// The situation.
inline constexpr Block<seatCount, handSize> stage{0};
inline constexpr Block<seatCount, seatCount> callerSeat{stage.end()};
inline constexpr Block<pointsToWin + 1> ourPoints{callerSeat.end()};
inline constexpr Block<pointsToWin + 1> theirPoints{ourPoints.end()};
inline constexpr Block<2, 2, 10> prize{theirPoints.end()};
inline constexpr Block<2, 2, 3, 4> bestCard{prize.end()};
inline constexpr Block<4, 7> ledLengths{bestCard.end()};
inline constexpr Block<16> ledUnseenHonours{ledLengths.end()};
inline constexpr Block<seatCount, voidPatterns> ledVoids{ledUnseenHonours.end()};
inline constexpr Block<seatCount, voidPatterns> trumpVoids{ledVoids.end()};
inline constexpr Block<2, honourPatterns> honoursAround{trumpVoids.end()};
inline constexpr Block<5, 8> trumpLengths{honoursAround.end()};
// The suit of the card.
inline constexpr Block<2, 2, honourPatterns> suitHonours{trumpLengths.end()};
inline constexpr Block<2, 2, 4, 7> suitLengths{suitHonours.end()};
inline constexpr Block<2, 2, voidPatterns> suitVoids{suitLengths.end()};
// The card.
inline constexpr Block<roles, 2, 5> cardWorth{suitVoids.end()};
inline constexpr Block<roles, 2, 4> unseenAbove{cardWorth.end()};
inline constexpr Block<2, 3, 4> placeInSuit{unseenAbove.end()};
// The call.
inline constexpr Block<ranksInSuit, 2> callRank{placeInSuit.end()};
inline constexpr Block<packetSize + 1> callLength{callRank.end()};

inline constexpr int count = callLength.end();

} // namespace features

/// The features of one seat's choice of a card.
class CardFeatures {
public:
    constexpr CardFeatures(const Position& position, CardSet hand)
        : m_position(position),
          m_hand(hand),
          m_unseen(position.unseenFrom(hand)),
          m_leads(position.cardsInTrick == 0),
          m_winners(m_leads ? hand : cardsBeating(position.best, position.trumps))
    {
    }

    constexpr bool leads() const { return m_leads; }

    /// Those that all the choices share.
    constexpr std::array<Feature, 10> ofRound() const
    {
        using namespace features;
        const Position& at = m_position;
        const Side us = sideOf(at.turn);
        const auto around = [&](Suit suit) { return honoursAround(suit == at.trumps, honoursIn(suit)); };
        return {stage(at.cardsInTrick, at.tricksLeft() - 1),
                callerSeat(at.cardsInTrick, (indexOf(at.caller) + seatCount - indexOf(at.turn)) % seatCount),
                ourPoints(at.points[us]),
                theirPoints(at.points[opposing(us)]),
                trumpVoids(at.cardsInTrick, voidsIn(at.trumps)),
                trumpLengths(lengthIn(m_hand, at.trumps), lengthIn(m_unseen, at.trumps)),
                around(Suit::Clubs),
                around(Suit::Diamonds),
                around(Suit::Hearts),
                around(Suit::Spades)};
    }

    /// Those that they share as well, once a card has been led.
    constexpr std::array<Feature, 5> ofTrick() const
    {
        using namespace features;
        const Position& at = m_position;
        const bool isLast = at.cardsInTrick == seatCount - 1;
        const int trumpsInvolved = (at.led == at.trumps ? 1 : 0) + (at.best.suit() == at.trumps ? 1 : 0);
        return {prize(isLast, at.partnerIsWinning(), at.trickPoints),
                bestCard(isLast, at.partnerIsWinning(), trumpsInvolved, countAbove(at.best, m_unseen)),
                ledLengths(lengthIn(m_hand, at.led), lengthIn(m_unseen, at.led)),
                ledUnseenHonours(honourBits(m_unseen, at.led)), ledVoids(at.cardsInTrick, voidsIn(at.led))};
    }

    constexpr std::array<Feature, 6> ofCard(Card card) const
    {
        using namespace features;
        const Suit suit = card.suit();
        const bool isTrump = suit == m_position.trumps;
        const int unseenLength = lengthIn(m_unseen, suit);
        const int higherUnseen = countAbove(card, m_unseen);
        const Role role = roleOf(suit);
        const bool wins = m_winners.contains(card);
        return {suitHonours(m_leads, isTrump, honoursIn(suit)),
                suitLengths(m_leads, isTrump, lengthIn(m_hand, suit) - 1, unseenLength),
                suitVoids(m_leads, isTrump, voidsIn(suit)),
                cardWorth(role, wins, cardPoints(card)),
                unseenAbove(role, wins, higherUnseen),
                placeInSuit(isTrump, countAbove(card, m_hand), unseenLength - higherUnseen)};
    }

private:
    static constexpr int honourBits(CardSet cards, Suit suit)
    {
        return holdingOf(cards, suit) >> static_cast<int>(Rank::Jack);
    }

    static constexpr int countAbove(Card card, CardSet cards)
    {
        return lengthIn(cards & cardsAbove(card), card.suit());
    }

    constexpr int honoursIn(Suit suit) const
    {
        return inBaseThree[honourBits(m_hand, suit)] + 2 * inBaseThree[honourBits(m_unseen, suit)];
    }

    constexpr int voidsIn(Suit suit) const
    {
        int pattern = 0;
        for (int places = 1; places < seatCount; ++places)
            pattern =
                2 * pattern + (holdingOf(m_position.ruledOut[clockwise(m_position.turn, places)], suit) & 1);
        return pattern;
    }

    constexpr features::Role roleOf(Suit suit) const
    {
        using enum features::Role;
        const bool isTrump = suit == m_position.trumps;
        if (m_leads)
            return isTrump ? LeadTrump : LeadPlain;
        if (suit == m_position.led)
            return isTrump ? FollowTrump : FollowPlain;
        if (!isTrump)
            return Discard;
        return m_hand.inSuit(m_position.led).empty() ? TrumpWhenVoid : TrumpThoughAble;
    }

    /// Four binary digits read as ternary ones.
    static constexpr std::array inBaseThree{0, 1, 3, 4, 9, 10, 12, 13, 27, 28, 30, 31, 36, 37, 39, 40};

    const Position& m_position;
    CardSet m_hand;
    CardSet m_unseen;
    bool m_leads;
    CardSet m_winners;
};

/// The features of naming a suit in which the caller has that holding.
constexpr std::array<Feature, ranksInSuit + 1> featuresOfCall(Holding holding)
{
    const CardSet clubs = CardSet::fromBits(holding);
    std::array<Feature, ranksInSuit + 1> found{};
    for (const Card card : CardSet::of(Suit::Clubs))
        found[card.index()] = features::callRank(card.rank(), clubs.contains(card));
    found.back() = features::callLength(lengthIn(clubs, Suit::Clubs));
    return found;
}

} // namespace estaminet::troeven
