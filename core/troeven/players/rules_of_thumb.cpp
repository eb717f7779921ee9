#include "core/troeven/players/rules_of_thumb.h"

#include "core/troeven/solver/holding.h"

namespace estaminet::troeven {
namespace {

template <class Measure>
Card least(CardSet cards, Measure measure)
{
    return *std::ranges::min_element(cards, {}, measure);
}

/// One decision, from the side of the seat on turn.
class Beginner {
public:
    Beginner(CardSet cards, const Position& position, CardSet hand)
        : m_position(position),
          m_legal(cards),
          m_unseen(position.unseenFrom(hand)),
          m_stillToCome(position.stillToCome(hand)),
          m_trumps(CardSet::of(position.trumps))
    {
    }

    Card lead() const
    {
        const CardSet winners = legalWhere([&](Card card) { return isSafe(card); });
        if (winners.empty())
            return cheapest(m_legal);
        // Drawing trumps first protects the other winners, for as long as an opponent may hold any.
        const bool trumpsAreOut = !(m_stillToCome & m_trumps).empty();
        const CardSet first = trumpsAreOut ? winners & m_trumps : winners - m_trumps;
        return richest(first.empty() ? winners : first);
    }

    Card reply(int pointsWorthATrump) const
    {
        if (m_position.partnerIsWinning() && isSafe(m_position.best))
            return gift();
        const CardSet winners = m_legal & cardsBeating(m_position.best, m_position.trumps);
        const CardSet safe = winners & legalWhere([&](Card card) { return isSafe(card); });
        if (!safe.inSuit(m_position.led).empty())
            return richest(safe.inSuit(m_position.led));
        if (m_position.led != m_position.trumps && m_position.trickPoints >= pointsWorthATrump &&
            !m_position.partnerIsWinning() && !(winners & m_trumps).empty())
            return (winners & m_trumps).lowest();
        return cheapest(m_legal);
    }

private:
    template <class Test>
    CardSet legalWhere(Test test) const
    {
        CardSet cards;
        for (const Card card : m_legal) {
            if (test(card))
                cards.insert(card);
        }
        return cards;
    }

    /// A beginner fears a higher card of the suit, and forgets that it may be trumped.
    bool isSafe(Card card) const { return (m_stillToCome & cardsAbove(card)).empty(); }

    /// Points for the partner's trick, but no trump and no card that will take a trick of its own.
    Card gift() const
    {
        const CardSet plain = m_legal - m_trumps;
        if (plain.empty())
            return cheapest(m_legal);
        const CardSet spare = plain & legalWhere([&](Card card) {
                                  return !m_position.wouldWin(card) && !(m_unseen & cardsAbove(card)).empty();
                              });
        return spare.empty() ? cheapest(plain) : richest(spare);
    }

    Card cheapest(CardSet cards) const
    {
        // A blank trump is dearer than a plain queen and cheaper than a plain king.
        constexpr int trumpSurcharge = 6;
        return least(cards, [&](Card card) {
            return static_cast<int>(card.rank()) + (m_trumps.contains(card) ? trumpSurcharge : 0);
        });
    }

    static Card richest(CardSet cards)
    {
        return least(
            cards, [](Card card) { return static_cast<int>(card.rank()) - cardPoints(card) * ranksInSuit; });
    }

    const Position& m_position;
    CardSet m_legal;
    CardSet m_unseen;
    CardSet m_stillToCome;
    CardSet m_trumps;
};

} // namespace

Suit longestSuit(CardSet hand)
{
    return std::ranges::max(
        allSuits, {}, [&](Suit suit) { return std::pair(lengthIn(hand, suit), holdingOf(hand, suit)); });
}

Card cardByRulesOfThumb(const Position& position, CardSet hand)
{
    return cardByHabit(position.legalCards(hand), position, hand);
}

Card cardByHabit(CardSet cards, const Position& position, CardSet hand, int pointsWorthATrump)
{
    const Beginner beginner(cards, position, hand);
    return position.cardsInTrick == 0 ? beginner.lead() : beginner.reply(pointsWorthATrump);
}

} // namespace estaminet::troeven
