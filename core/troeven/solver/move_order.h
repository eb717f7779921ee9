#pragma once

#include "core/troeven/solver/turn.h"

#include <climits>

// Guesses at which card settles a search soonest. They decide only how long it takes, never its answer.
namespace estaminet::troeven::search {

/// Which cards have lately worked where others failed, by the suit led and the cards left in a suit.
class History {
public:
    template <int Place>
    int of(const Turn<Place>& turn, Card card) const
    {
        return m_byOwnSuit[indexOf(turn, card, card.suit())] + m_byTrumps[indexOf(turn, card, trumps)];
    }

    template <int Place>
    void prefer(const Turn<Place>& turn, Card worked, CardSet failed)
    {
        for (const Card card : failed) {
            adjust(turn, worked, step);
            adjust(turn, card, -step);
        }
    }

private:
    template <int Place>
    static int indexOf(const Turn<Place>& turn, Card card, Suit suit)
    {
        const int opening = Place == 0 ? openings - 1 : static_cast<int>(turn.trick.ledSuit.lowest().suit());
        const Holding left = holdingOf(turn.hands[Place] | turn.partner() | turn.opponents(), suit);
        return (opening * holdingCount + left) * cardsInPack + card.index();
    }

    template <int Place>
    void adjust(const Turn<Place>& turn, Card card, int change)
    {
        for (std::int8_t* count :
             {&m_byOwnSuit[indexOf(turn, card, card.suit())], &m_byTrumps[indexOf(turn, card, trumps)]})
            *count = static_cast<std::int8_t>(std::clamp(*count + change, INT8_MIN, INT8_MAX));
    }

    static constexpr int step = 3;
    static constexpr int openings = 5; ///< Each suit led, or none yet.
    using Counts = std::array<std::int8_t, std::size_t{openings} * holdingCount * cardsInPack>;
    Counts m_byOwnSuit{};
    Counts m_byTrumps{};
};

/// `weight` if the card is one of these, without a branch.
constexpr int ifAmong(CardSet cards, Card card, int weight)
{
    return static_cast<int>(cards.bits() >> card.index() & 1U) * weight;
}

/// What speaks for a card. The values were tuned for few nodes on seeded deals.
namespace promise {

inline constexpr int workedBefore = 15;
inline constexpr int leadCanWin = 28;
inline constexpr int leadCatchesAPoint = 4;
inline constexpr int leadIsTop = 9;
inline constexpr int leadWinsInSuit = 9;
inline constexpr int leadMeetsACard = -18;
inline constexpr int leadMeetsAVoid = -58;
inline constexpr int leadDrawsTrumps = 45;

inline constexpr int replyCanWin = 45;
inline constexpr int replyWinsAPoint = 29;
inline constexpr int replySavesAPoint = 22;
inline constexpr int replySpendsAPoint = -11;
inline constexpr int replyFromLength = -7;
inline constexpr std::array<int, seatCount> replyTrumps{0, 11, 5, -37};
inline constexpr std::array<int, seatCount> replyWinsInSuit{0, 102, 35, 0};

} // namespace promise

/// A function that rates each lead.
inline auto promiseIn(const Turn<0>& turn)
{
    using namespace promise;
    const CardSet opponents = turn.opponents();
    const CardSet top = cardsOnTopOf(opponents);
    const CardSet drawing = (opponents & allTrumps).empty() ? CardSet{} : allTrumps;
    return [&turn, opponents, top, drawing](Card card) {
        const Suit suit = card.suit();
        const CardSet ours = turn.partner() | CardSet{card};
        const OpenTrick trick = turn.trickAfter(card);
        int sum = ifAmong(top, card, leadIsTop) + ifAmong(drawing, card, leadDrawsTrumps);
        if (trick.contenders(ours).bits() > trick.contenders(opponents).bits())
            sum += leadCanWin + leadCatchesAPoint * pointsIn(opponents, suit);
        if (ours.inSuit(suit).bits() > opponents.inSuit(suit).bits())
            sum += leadWinsInSuit;
        for (const int length : {lengthIn(turn.hands[1], suit), lengthIn(turn.hands[3], suit)})
            sum += length == 0 ? leadMeetsAVoid : length * leadMeetsACard;
        return sum;
    };
}

/// A function that rates each reply.
template <int Place>
auto promiseIn(const Turn<Place>& turn)
{
    using namespace promise;
    const CardSet led = turn.trick.ledSuit;
    const CardSet canWin = turn.winning(turn.partnersReach, turn.opponentsReach);
    const CardSet winsInSuit = turn.winning(turn.partnersReach & led, turn.opponentsReach & led) - allTrumps;
    const CardSet saved = canWin - (cardsAfter(turn.opponents() - turn.trick.cards) & allTrumps);
    const int prize = replyCanWin + replyWinsAPoint * pointsIn(turn.trick.cards);
    return [=, hand = turn.hands[Place]](Card card) {
        return ifAmong(canWin, card, prize) + ifAmong(winsInSuit, card, replyWinsInSuit[Place]) +
               ifAmong(allTrumps - led, card, replyTrumps[Place]) +
               cardPoints(card) * (replySpendsAPoint + ifAmong(saved, card, replySavesAPoint)) +
               replyFromLength * lengthIn(hand, card.suit()) - static_cast<int>(card.rank());
    };
}

/// The choices of a turn with their ratings.
class RatedCards {
public:
    void add(Card card, int promise) { m_keys[m_count++] = promise * cardsInPack + card.index(); }

    /// The most promising of some of the cards.
    Card bestOf(CardSet cards) const
    {
        int best = INT_MIN;
        for (int each = 0; each < m_count; ++each)
            best = std::max(best, cards.contains(cardOf(m_keys[each])) ? m_keys[each] : INT_MIN);
        return cardOf(best);
    }

private:
    static Card cardOf(int key) { return Card::fromIndex(key & (cardsInPack - 1)); }

    std::array<int, handSize> m_keys;
    int m_count = 0;
};

} // namespace estaminet::troeven::search
