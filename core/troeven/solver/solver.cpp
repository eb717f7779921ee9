#include "core/troeven/solver/solver.h"

namespace estaminet::troeven {

PerSide<int> Solver::solve(const World& world)
{
    m_search.forgetHistory();
    int atLeast = world.position.points[Side::Even];
    int atMost = pointsInPack - world.position.points[Side::Odd];
    // Yes-or-no searches cut off far more than one with a wide window, and share their proofs.
    while (atLeast < atMost) {
        const int asked = (atLeast + atMost + 1) / 2;
        const int found = bound(world, Side::Even, asked);
        (found >= asked ? atLeast : atMost) = found;
    }
    return {atLeast, pointsInPack - atLeast};
}

bool Solver::reaches(const World& world, Side side, int points)
{
    m_search.forgetHistory();
    return reachesInALikeDeal(world, side, points);
}

bool Solver::reachesInALikeDeal(const World& world, Side side, int points)
{
    return bound(world, side, points) >= points;
}

int Solver::bound(const World& world, Side side, int points)
{
    const Position& at = world.position;
    if (at.isOver())
        return at.points[side];
    if (side != sideOf(at.turn))
        return pointsInPack - bound(world, opposing(side), pointsInPack - points + 1);

    const auto turned = [&](CardSet cards) {
        return CardSet::fromBits(std::rotl(
            cards.bits(), (static_cast<int>(search::trumps) - static_cast<int>(at.trumps)) * ranksInSuit));
    };
    const Seat leader = clockwise(at.turn, seatCount - at.cardsInTrick);
    search::OpenHands hands;
    search::OpenTrick trick{.ledSuit = turned(CardSet::of(at.led))};
    for (int place = 0; place < seatCount; ++place) {
        const CardSet onTable = place < at.cardsInTrick ? turned({at.trick[place]}) : CardSet{};
        hands[place] = turned(world.hands[clockwise(leader, place)]) | onTable;
        trick.cards = trick.cards | onTable;
    }
    const int left = pointsInPack - at.points[Side::Even] - at.points[Side::Odd];
    return at.points[side] + m_search.bound(hands, trick, left, points - at.points[side]);
}

World worldOf(const State& state)
{
    World world{Position::of(state.table())};
    for (int seat = 0; seat < seatCount; ++seat)
        world.hands[seatAt(seat)] = state.viewFor(seatAt(seat)).hand;
    return world;
}

} // namespace estaminet::troeven
