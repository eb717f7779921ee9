#include "core/troeven/solver/search.h"

#include "core/troeven/solver/last_tricks.h"
#include "core/troeven/solver/sure_points.h"

namespace estaminet::troeven::search {

int Search::bound(const OpenHands& hands, OpenTrick trick, int left, int needed)
{
    CardSet none;
    switch (trick.cards.size()) {
    case 0: return startTrick(hands, left, needed).points;
    case 1: return choose<1>(hands, trick, left, needed, none).points;
    case 2: return choose<2>(hands, trick, left, needed, none).points;
    default: return choose<3>(hands, trick, left, needed, none).points;
    }
}

Proof Search::startTrick(const OpenHands& hands, int left, int needed)
{
    const CardSet ours = hands[0] | hands[2];
    const CardSet theirs = hands[1] | hands[3];
    int atLeast = pointsOnTopTrumps(ours, theirs);
    int atMost = left - pointsOnTopTrumps(theirs, ours);
    if (atLeast >= needed || atMost < needed)
        return {atLeast >= needed ? atLeast : atMost};
    if (isAtMostOne(hands[0] - CardSet{hands[0].lowest()}))
        return LastTricks(hands, left, needed).solve();

    ProofTable::Page page(m_proofs, hands);
    if ((ours & allTrumps).bits() >= (theirs & allTrumps).bits())
        atLeast = pointsByCashing<0>(hands);
    else
        atMost = left - std::max(pointsByCashing<1>(hands), pointsByCashing<3>(hands));
    if (atLeast >= needed || atMost < needed)
        return {atLeast >= needed ? atLeast : atMost};

    if (Proof known; page.find(needed, known))
        return known;
    if (m_stop.stop_requested())
        return {atLeast};
    CardSet lead = page.goodLead();
    const Proof proof = choose<0>(hands, {}, left, needed, lead);
    page.store(needed, proof, lead);
    return proof;
}

template <int Place>
Proof Search::choose(const OpenHands& hands, OpenTrick trick, int left, int needed, CardSet& goodCard)
{
    const Turn<Place> turn(hands, trick);
    if (Place > 0 && (turn.legal - turn.lost).empty()) {
        if (const int atMost = pointsAfterLosing(turn, left); atMost < needed)
            return {atMost, rankedFrom({trick.best()})};
    }

    RatedCards rated;
    if (!isAtMostOne(turn.choices)) {
        const auto promiseOf = promiseIn(turn);
        for (const Card card : turn.choices)
            rated.add(card, promiseOf(card) + m_history.of(turn, card) +
                                ifAmong(goodCard, card, promise::workedBefore));
    }

    Proof failure{0, rankedFrom(turn.takenToTouch)};
    for (CardSet untried = turn.choices; !untried.empty();) {
        const Card card = isAtMostOne(untried) ? untried.lowest() : rated.bestOf(untried);
        ++m_nodes;
        const Proof proof = afterCard<Place>(hands, turn.trickAfter(card), left, needed);
        if (proof.points >= needed) {
            goodCard = {card};
            m_history.prefer(turn, card, turn.choices - untried);
            return proof;
        }
        failure = {std::max(failure.points, proof.points), failure.ranked | proof.ranked};
        // If this blank's rank played no part, the suit's other such blanks must fail in the same way.
        const CardSet unranked = (blanks - proof.ranked).inSuit(card.suit());
        untried = untried - (unranked.contains(card) ? unranked : CardSet{card});
    }
    // A blank that was left out for touching a lower one must go on touching it.
    for (const Card card : (turn.legal - turn.distinct) & failure.ranked)
        failure.ranked = failure.ranked | rankedFrom({(turn.distinct - cardsAfter({card})).highest()});
    return failure;
}

template <int Place>
Proof Search::afterCard(const OpenHands& hands, OpenTrick trick, int left, int needed)
{
    if constexpr (Place + 1 < seatCount) {
        CardSet none;
        const Proof theirs = choose<Place + 1>(hands, trick, left, left - needed + 1, none);
        return {left - theirs.points, theirs.ranked};
    } else {
        const auto winner = placeOf(trick.best(), hands);
        OpenHands next;
        for (unsigned place = 0; place < seatCount; ++place)
            next[place] = hands[(winner + place) % seatCount] - trick.cards;
        const int taken = pointsIn(trick.cards);
        const int rest = left - taken;
        const bool won = winner % 2 == Place % 2;
        const Proof winners = startTrick(next, rest, won ? needed - taken : rest - needed + 1);
        return {won ? taken + winners.points : rest - winners.points,
                winners.ranked | rankedFrom(trick.wonByRank())};
    }
}

} // namespace estaminet::troeven::search
