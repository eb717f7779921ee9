#include "core/troeven/players/playout.h"

#include "core/troeven/players/policy/policy.h"

#include <cmath>

namespace estaminet::troeven {
namespace {

// The policy often miscounts an ending, where good players know nearly every card.
constexpr int tricksSolved = 4;
// Nobody sees the other hands, so the policy's ending counts too. It favours a card that leaves the opponents
// room to err, and the partner none.
constexpr double shareOfSolvedEnding = 0.7;

Side aheadIn(const Position& position)
{
    return position.points[Side::Even] >= position.points[Side::Odd] ? Side::Even : Side::Odd;
}

/// The solver cannot tell, since a trick may hold no points.
bool takesEveryTrick(Side side, const World& world)
{
    const Position& position = world.position;
    if (position.tricks[opposing(side)] > 0 || position.isOver())
        return position.tricks[side] == handSize;
    const auto succeeds = [&](Card card) { return takesEveryTrick(side, world.after(card)); };
    const CardSet choices = position.choices(world.handOnTurn());
    return sideOf(position.turn) == side ? std::ranges::any_of(choices, succeeds)
                                         : std::ranges::all_of(choices, succeeds);
}

} // namespace

double Playout::worthFor(Side side, const World& world)
{
    const auto forSide = [&](double worth, const Position& at) {
        return aheadIn(at) == side ? worth : -worth;
    };
    const World ending = playedOn(world, tricksSolved);
    const Position end = playedOn(ending, 0).position;
    const double byPolicy = forSide(worthOfEnd(end), end);
    if (isSettled(ending.position))
        return byPolicy;
    return std::lerp(byPolicy, forSide(worthWithOpenHands(ending), ending.position), shareOfSolvedEnding);
}

World Playout::playedOn(World world, int tricksLeft) const
{
    const Policy& policy = Policy::fitted();
    while (world.position.tricksLeft() > tricksLeft &&
           (world.position.cardsInTrick > 0 || !isSettled(world.position)))
        world.play(policy.favourite(world.position, world.handOnTurn()));
    return world;
}

bool Playout::playsForKapot(Side side, const Position& position) const
{
    return m_stakes.ofKapot(side) > 0 && position.tricks[opposing(side)] == 0;
}

bool Playout::isSettled(const Position& position) const
{
    const Side ahead = aheadIn(position);
    return position.isOver() || (position.points[ahead] >= pointsToWin && !playsForKapot(ahead, position));
}

double Playout::worthOfEnd(const Position& end) const
{
    const Side ahead = aheadIn(end);
    if (end.points[ahead] < pointsToWin)
        return 0;
    return m_stakes.ofWin(ahead) + (playsForKapot(ahead, end) ? m_stakes.ofKapot(ahead) : 0);
}

double Playout::worthWithOpenHands(const World& world)
{
    const Side ahead = aheadIn(world.position);
    const auto reaches = [&](int points) { return m_solver.reachesInALikeDeal(world, ahead, points); };
    if (!reaches(pointsToWin))
        return reaches(pointsInPack / 2) ? 0 : -m_stakes.ofWin(opposing(ahead));
    const bool kapot =
        playsForKapot(ahead, world.position) && reaches(pointsInPack) && takesEveryTrick(ahead, world);
    return m_stakes.ofWin(ahead) + (kapot ? m_stakes.ofKapot(ahead) : 0);
}

} // namespace estaminet::troeven
