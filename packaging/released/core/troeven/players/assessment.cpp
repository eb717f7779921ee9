#include "packaging/released/core/troeven/players/assessment.h"

#include "core/base/match.h"
#include "core/troeven/coach/imagined_deals.h"
#include "core/troeven/players/payoff.h"

#include <cmath>

namespace estaminet::troeven {
namespace {

constexpr int allBatches = 20;
constexpr int dealtAtOnce = 1500;
constexpr int keptAtOnce = 200;
constexpr double errorOfOneBatch = 0.094;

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
    ImaginedDeals deals(view, seed);
    double totalWeight = 0;
    for (int batches = 1;; ++batches) {
        for (const auto& [world, weight] : deals.nextBatch(dealtAtOnce, keptAtOnce)) {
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
