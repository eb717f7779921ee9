#pragma once

#include "core/cards/pack.h"
#include "core/troeven/players/rules_of_thumb.h"
#include "core/troeven/solver/world.h"

// What the solver is compared with: searches that know nothing but the rules.
namespace estaminet::troeven::testing {

/// A shuffled deal in which seat 0 has named the longest suit of its first packet.
inline World randomDeal(Random& random)
{
    const Pack pack = Pack::shuffled(random);
    World world{Position::opening(Seat{0}, longestSuit({pack[0], pack[1], pack[2], pack[3]}))};
    for (int place = 0; place < cardsInPack; ++place)
        world.hands[seatAt(place / packetSize % seatCount)].insert(pack[place]);
    return world;
}

/// Such a deal after so many cards have been played at random.
inline World randomEnding(Random& random, int cardsPlayed)
{
    World world = randomDeal(random);
    for (int played = 0; played < cardsPlayed; ++played) {
        const CardSet legal = world.legalCards();
        world.play(*std::next(legal.begin(), random.below(legal.size())));
    }
    return world;
}

/// The even side's final points, by trying every way to play.
inline int exhaustiveValue(const World& world)
{
    if (world.position.isOver())
        return world.position.points[Side::Even];
    const bool evenPlays = sideOf(world.position.turn) == Side::Even;
    int best = evenPlays ? 0 : pointsInPack;
    for (const Card card : world.legalCards()) {
        const int value = exhaustiveValue(world.after(card));
        best = evenPlays ? std::max(best, value) : std::min(best, value);
    }
    return best;
}

/// The same by plain alpha-beta.
inline int alphaBetaValue(const World& world, int alpha = 0, int beta = pointsInPack)
{
    if (world.position.isOver())
        return std::clamp(world.position.points[Side::Even], alpha, beta);
    const bool evenPlays = sideOf(world.position.turn) == Side::Even;
    for (const Card card : world.legalCards()) {
        (evenPlays ? alpha : beta) = alphaBetaValue(world.after(card), alpha, beta);
        if (alpha >= beta)
            break;
    }
    return evenPlays ? alpha : beta;
}

} // namespace estaminet::troeven::testing
