#include "core/troeven/players/assessment.h"

#include "core/base/match.h"
#include "core/troeven/players/belief.h"
#include "core/troeven/players/payoff.h"

#include <cmath>

namespace estaminet::troeven {
namespace {

constexpr int allBatches = 20;
constexpr int dealtAtOnce = 1500;
constexpr int keptAtOnce = 200;
/// From what coach_survey measures for all the batches.
constexpr double errorOfOneBatch = 0.094;

/// Before the call the caller knows four cards, and nothing about the rest.
std::vector<WeightedWorld> imagineBeforeTheCall(const View& view, Random& random)
{
    const CardSet unseen = view.unseen();
    std::vector<Card> stock(unseen.begin(), unseen.end());
    std::vector<WeightedWorld> worlds(keptAtOnce, {{Position::opening(view.seat, Suit{})}, 1});
    for (auto& [world, weight] : worlds) {
        random.shuffle(stock);
        world.hands[view.seat] = view.hand;
        for (int place = 0; place < std::ssize(stock); ++place)
            world.hands[clockwise(view.seat, 1 + place / packetSize)].insert(stock[place]);
    }
    return worlds;
}

World after(World world, const Action& action)
{
    match(
        action, [&](Card card) { world.play(world.position.choiceFor(card, world.handOnTurn())); },
        [&](NameTrumps call) { world.position.trumps = call.suit; });
    return world;
}

/// Turns sums over weighted deals into means, most lines first.
std::vector<Assessment> rankedMeans(std::vector<Assessment> sums, double totalWeight)
{
    for (Assessment& each : sums) {
        each.lines /= totalWeight;
        each.points /= totalWeight;
    }
    // Ties are settled too, so that every standard library gives the same order.
    std::ranges::sort(sums, {}, [](const Assessment& each) {
        const int lowestFirst = match(
            each.action, [](Card card) { return card.index(); },
            [](NameTrumps call) { return static_cast<int>(call.suit); });
        return std::tuple(-each.lines, -each.points, lowestFirst);
    });
    return sums;
}

} // namespace

std::vector<Assessment> assess(const View& view, Seed seed, const std::stop_token& stop,
                               const IsClear& isClear)
{
    std::vector<Assessment> sums;
    for (const Action& action : view.legalActions())
        sums.push_back({action});
    if (sums.empty())
        return sums;

    const Side us = sideOf(view.seat);
    const auto belief = view.table.trumps ? std::optional<Belief>(view) : std::nullopt;
    Random random(seed);
    double totalWeight = 0;
    for (int batches = 1;; ++batches) {
        for (const auto& [world, weight] :
             belief ? belief->imagine(dealtAtOnce, keptAtOnce, random) : imagineBeforeTheCall(view, random)) {
            totalWeight += weight;
            for (Assessment& each : sums) {
                const Position end = Policy::fitted().playOut(after(world, each.action));
                each.lines += weight * linesFor(us, view.table, end);
                each.points += weight * end.points[us];
            }
        }
        std::vector<Assessment> soFar = rankedMeans(sums, totalWeight);
        const double error = errorOfOneBatch / std::sqrt(batches);
        if (batches == allBatches || stop.stop_requested() || (isClear && isClear(soFar, error)))
            return soFar;
    }
}

} // namespace estaminet::troeven
