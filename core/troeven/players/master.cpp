#include "core/troeven/players/master.h"

#include "core/troeven/players/awkwardness.h"
#include "core/troeven/players/belief.h"
#include "core/troeven/players/payoff.h"

#include <cmath>

namespace estaminet::troeven {
namespace {

constexpr int mostBatches = 24;
constexpr int batchesOnceDecided = 2;
constexpr int dealtInABatch = 300;
constexpr int keptInABatch = 100;
// The policy has seen millions of rounds, so it steadies an estimate made from a few hundred. Its favourite
// starts ahead by up to this share of the spread of the results, which is nothing once the result is certain.
constexpr double trustInThePolicy = 0.015;
// A card drops out when even so many standard errors of luck would not put it ahead by a margin that matters.
constexpr double benefitOfTheDoubt = 2;
constexpr double negligibleLines = 0.002;
// None drops out while one deal has more of the weight than this, since standard errors then mean nothing.
constexpr double heaviestShare = 0.04;

/// Plays the choices out in the same deals, and stops spending on those that have fallen clearly behind.
class Race {
public:
    explicit Race(const View& view) : m_view(view)
    {
        const Position position = Position::of(view.table);
        const PerCard<double> chances = m_policy.chances(position, view.hand);
        for (const Card card : position.choices(view.hand))
            m_runners.push_back({card, chances[card.index()], awkwardness(position, view.hand, card)});
    }

    bool isOver() const { return m_runners.size() == 1; }
    Card leadingCard() const { return leader().card; }

    void run(const std::vector<WeightedWorld>& worlds)
    {
        const Side us = sideOf(m_view.seat);
        for (const auto& [world, weight] : worlds) {
            m_weights.push_back(weight);
            m_totalWeight += weight;
            for (Runner& runner : m_runners) {
                const Position end = m_policy.playOut(world.after(runner.card));
                runner.results.push_back(worthFor(us, m_view.table, end));
                runner.weightedSum += weight * runner.results.back();
            }
        }
        const double headStart = trustInThePolicy * spreadOf(leader());
        for (Runner& runner : m_runners)
            runner.score =
                runner.weightedSum / m_totalWeight + headStart * runner.chance - runner.awkwardness;
        if (std::ranges::max(m_weights) < heaviestShare * m_totalWeight)
            dropStragglers();
    }

private:
    struct Runner {
        Card card;
        double chance = 0; ///< That the policy would play it.
        double awkwardness = 0;
        double score = chance;
        double weightedSum = 0;
        std::vector<double> results;
    };

    const Runner& leader() const { return *std::ranges::max_element(m_runners, {}, &Runner::score); }

    void dropStragglers()
    {
        const Runner ahead = leader();
        std::erase_if(m_runners, [&](const Runner& runner) {
            return runner.card != ahead.card && runner.score + benefitOfTheDoubt * errorOfGap(runner, ahead) <
                                                    ahead.score + negligibleLines;
        });
    }

    double spreadOf(const Runner& runner) const
    {
        const double mean = runner.weightedSum / m_totalWeight;
        double squares = 0;
        for (std::size_t world = 0; world < m_weights.size(); ++world)
            squares += m_weights[world] * (runner.results[world] - mean) * (runner.results[world] - mean);
        return std::sqrt(squares / m_totalWeight);
    }

    double errorOfGap(const Runner& one, const Runner& other) const
    {
        const double meanGap = (one.weightedSum - other.weightedSum) / m_totalWeight;
        // One more heavy deal that is a line apart stands for the rare ones not met yet.
        const double unmet = std::ranges::max(m_weights);
        double squares = unmet * unmet;
        for (std::size_t world = 0; world < m_weights.size(); ++world) {
            const double deviation = m_weights[world] * (one.results[world] - other.results[world] - meanGap);
            squares += deviation * deviation;
        }
        return std::sqrt(squares) / m_totalWeight;
    }

    const Policy& m_policy = Policy::fitted();
    const View& m_view;
    std::vector<Runner> m_runners;
    std::vector<double> m_weights;
    double m_totalWeight = 0;
};

Suit bestCall(CardSet packet)
{
    return std::ranges::max(
        allSuits, {}, [&](Suit suit) { return Policy::fitted().likingForCall(holdingOf(packet, suit)); });
}

} // namespace

Action Master::choose(const View& view, Seed seed, const std::stop_token& stop)
{
    if (!view.table.trumps)
        return NameTrumps{bestCall(view.hand)};

    Race race(view);
    const Belief belief(view);
    Random random(seed);
    const int batches = view.table.isDecided() ? batchesOnceDecided : mostBatches;
    for (int batch = 0; batch < batches && !race.isOver() && !stop.stop_requested(); ++batch)
        race.run(belief.imagine(dealtInABatch, keptInABatch, random));
    return race.leadingCard();
}

} // namespace estaminet::troeven
