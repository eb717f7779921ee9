#pragma once

#include "core/troeven/solver/open_trick.h"

namespace estaminet::troeven::search {

/// The last two tricks, or the last one. Most of a search is spent here, and with at most sixteen ways to
/// play it is quicker to try them than to order or remember them. Points are those of the leader's side.
class LastTricks {
public:
    constexpr LastTricks(const OpenHands& hands, int left, int needed)
        : m_hands(hands),
          m_ours(hands[0] | hands[2]),
          m_theirs(hands[1] | hands[3]),
          m_left(left),
          m_needed(needed)
    {
    }

    constexpr Proof solve() const
    {
        const Proof proof =
            isAtMostOne(m_hands[0]) ? lastTrick(m_ours | m_theirs, m_hands[0], 0, m_left) : choose<0>({});
        return {proof.points, rankedFrom(proof.ranked)};
    }

private:
    template <int Place>
    constexpr Proof choose(OpenTrick trick) const
    {
        constexpr bool isOurs = Place % 2 == 0;
        const auto suffices = [&](Proof proof) { return (proof.points >= m_needed) == isOurs; };
        const CardSet hand = m_hands[Place];
        const CardSet legal = (hand & trick.ledSuit).empty() ? hand : trick.contenders(hand);
        const Proof first = afterCard<Place>(trick, isOurs ? legal.highest() : legal.lowest());
        if (suffices(first) || isAtMostOne(legal))
            return first;
        const Proof second = afterCard<Place>(trick, isOurs ? legal.lowest() : legal.highest());
        const Proof better = (second.points > first.points) == isOurs ? second : first;
        return {better.points, suffices(better) ? better.ranked : first.ranked | second.ranked};
    }

    template <int Place>
    constexpr Proof afterCard(OpenTrick before, Card card) const
    {
        const OpenTrick trick{before.cards | CardSet{card},
                              Place == 0 ? CardSet::of(card.suit()) : before.ledSuit};
        if constexpr (Place + 1 < seatCount) {
            return choose<Place + 1>(trick);
        } else {
            const unsigned winner = placeOf(trick.best(), m_hands);
            const int points = pointsIn(trick.cards);
            const Proof rest = lastTrick((m_ours | m_theirs) - trick.cards, m_hands[winner] - trick.cards,
                                         winner % 2 == 0 ? points : 0, m_left - points);
            return {rest.points, rest.ranked | trick.wonByRank()};
        }
    }

    constexpr Proof lastTrick(CardSet cards, CardSet lead, int taken, int atStake) const
    {
        const OpenTrick trick{cards, CardSet::of(lead.lowest().suit())};
        return {taken + (m_ours.contains(trick.best()) ? atStake : 0),
                atStake > 0 ? trick.wonByRank() : CardSet{}};
    }

    const OpenHands& m_hands;
    CardSet m_ours;
    CardSet m_theirs;
    int m_left;
    int m_needed;
};

} // namespace estaminet::troeven::search
