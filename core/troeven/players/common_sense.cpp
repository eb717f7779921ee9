#include "core/troeven/players/common_sense.h"

namespace estaminet::troeven {
namespace {

constexpr CardSet acesAndKings = CardSet::of(Rank::Ace) | CardSet::of(Rank::King);

/// Whether the last seat of a trick wins the round by taking it with one of these cards.
bool clinches(const Position& position, CardSet winners)
{
    const int points = position.points[sideOf(position.turn)] + position.trickPoints;
    return position.cardsInTrick == seatCount - 1 &&
           std::ranges::any_of(winners, [&](Card card) { return points + cardPoints(card) >= pointsToWin; });
}

constexpr double forRobbingPartner = 0.04;
constexpr double forAPointMisplaced = 0.002;
constexpr double forAWastedTrump = 0.004;
constexpr double forEachRank = 0.0001;

} // namespace

CardSet sensibleCards(const Position& position, CardSet hand)
{
    const CardSet legal = position.legalCards(hand);
    if (position.cardsInTrick == 0 || position.partnerIsWinning())
        return legal;

    const CardSet beating = cardsBeating(position.best, position.trumps);
    if (clinches(position, legal & beating))
        return legal & beating;

    // A trump or a rich card is wasted under an opponent's when a blank would do, unless the partner may yet
    // win.
    const CardSet losers = legal - beating;
    const CardSet trumps = position.led == position.trumps ? CardSet{} : CardSet::of(position.trumps);
    const bool partnerMayWin = position.cardsInTrick == 1 && !(position.unseenFrom(hand) & beating).empty();
    if (partnerMayWin || ((losers & blanks) - trumps).empty())
        return legal;
    return legal - (losers & (acesAndKings | trumps));
}

double awkwardness(const Position& position, CardSet hand, Card card)
{
    const double forRank = forEachRank * static_cast<int>(card.rank());
    if (position.cardsInTrick == 0)
        return forRank;

    const double forPoints = forAPointMisplaced * cardPoints(card);
    if (!position.partnerIsWinning()) {
        const double forTrump = card.suit() == position.trumps ? forAWastedTrump : 0;
        return position.wouldWin(card) ? forRank : forRank + forPoints + forTrump;
    }
    if (!(position.stillToCome(hand) & cardsBeating(position.best, position.trumps)).empty())
        return forRank;
    const bool robs =
        position.wouldWin(card) || (card.suit() == position.trumps && position.led != position.trumps);
    return forRank + (robs ? forRobbingPartner : -forPoints);
}

} // namespace estaminet::troeven
