#include "core/troeven/players/master.h"

#include "core/troeven/players/belief.h"
#include "core/troeven/players/common_sense.h"
#include "core/troeven/players/next_lead.h"

#include <cmath>

namespace estaminet::troeven {
namespace {

// The policy has seen millions of rounds, so it steadies an estimate made from a few hundred, and among equal
// cards it picks the one that the partner expects. A card starts behind for each nat that it is liked less.
constexpr double linesPerNat = 0.003;
constexpr Liking largestShortfall = 8 * likingPerNat;
// A card drops out when even so many standard errors of luck would not put it ahead by a margin that matters.
constexpr double benefitOfTheDoubt = 2;
constexpr double negligibleLines = 0.006;
// None drops out while one deal has more of the weight than this, since standard errors then mean nothing.
constexpr double heaviestShare = 0.04;

/// Plays the choices out in the same deals, and stops spending on those that have fallen clearly behind.
class Race {
public:
    explicit Race(const View& view) : m_seat(view.seat)
    {
        const Position position = Position::of(view.table);
        const PerCard<Liking> likings = Policy::fitted().likings(position, view.hand);
        const Liking most = likings[Policy::fitted().favourite(position, view.hand).index()];
        for (const Card card : position.choices(view.hand) & sensibleCards(position, view.hand)) {
            const Liking shortfall = std::min(most - likings[card.index()], largestShortfall);
            m_runners.push_back(
                {card, linesPerNat * shortfall / likingPerNat + awkwardness(position, view.hand, card)});
        }
    }

    bool isOver() const { return m_runners.size() == 1; }
    Card leadingCard() const { return leader().card; }

    void run(const std::vector<WeightedWorld>& worlds, Playout& playout)
    {
        for (const auto& [world, weight] : worlds) {
            m_weights.push_back(weight);
            m_totalWeight += weight;
            for (Runner& runner : m_runners) {
                runner.results.push_back(playout.worthFor(sideOf(m_seat), world.after(runner.card)));
                playout.noteLead(runner.nextLead, m_seat, world.after(runner.card), weight);
                runner.weightedSum += weight * runner.results.back();
            }
        }
        for (Runner& runner : m_runners)
            runner.score =
                (runner.weightedSum - runner.nextLead.gainBySight(&Prospect::worth)) / m_totalWeight -
                runner.handicap;
        if (std::ranges::max(m_weights) < heaviestShare * m_totalWeight)
            dropStragglers();
    }

private:
    struct Runner {
        Card card;
        double handicap = 0; ///< What it must gain in the playouts to be played.
        double score = -handicap;
        double weightedSum = 0;
        std::vector<double> results;
        NextLead nextLead;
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

    Seat m_seat;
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
    const int tricksTaken = view.table.tricks.size();
    if (race.isOver() || view.table.isDecided() || handSize - tricksTaken > m_effort.tricksLookedAhead)
        return race.leadingCard();
    const Belief belief(view);
    Playout playout(view.table);
    Random random(seed);
    for (int batch = 0; batch < m_effort.mostBatches && !race.isOver() && !stop.stop_requested(); ++batch)
        race.run(belief.imagineBatch(random), playout);
    return race.leadingCard();
}

} // namespace estaminet::troeven
