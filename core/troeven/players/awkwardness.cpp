#include "core/troeven/players/awkwardness.h"

namespace estaminet::troeven {
namespace {

constexpr double forRobbingPartner = 0.04;
constexpr double forAPointMisplaced = 0.002;
constexpr double forAWastedTrump = 0.004;
constexpr double forEachRank = 0.0001;

} // namespace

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
