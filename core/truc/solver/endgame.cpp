#include "core/truc/solver/endgame.h"

#include "core/truc/solver/cfr.h"
#include "core/truc/solver/early_nodes.h"
#include "core/truc/solver/round_tree.h"

namespace estaminet::truc::solver {
namespace {

constexpr int iterationsBetweenChecks = 32;
constexpr int leastIterations = 64;
constexpr int mostIterations = 1024;
/// By how much a best response may beat the promises, in chance to win the game.
constexpr double targetExcess = 0.0001;
/// Lets a hand that the opening never brings here learn its play too, without swaying the opponent.
constexpr float trace = 1e-6F;

/// Lets the opponent take what was promised instead of playing the endgame. A strategy that makes playing
/// no better for any hand cannot be exploited by a change in the opponent's first trick.
class Promised final : public Node {
public:
    Promised(Seat opponent, std::vector<float> values) : m_opponent(opponent), m_values(std::move(values)) {}

    void addValues(const Pass& pass, Reach /*reach*/, Values values) override
    {
        if (pass.hero == m_opponent)
            std::ranges::transform(values, m_values, values.begin(), std::plus());
    }

private:
    Seat m_opponent;
    std::vector<float> m_values;
};

/// How likely the opening is to play a hand as the seat did.
double likelihood(const Opening& opening, const FirstTrick& first, Seat seat, Hand hand)
{
    const Strategy& strategy = opening.firstTrick;
    Bidding bidding(opening.standing);
    CardPlay play;
    double likely = 1;
    for (const Seat player : bothSeats) {
        const Bidding next = bidding.after(first.asked[player]);
        const Card card = first.trick.cardOf(player);
        if (player == seat) {
            likely *= strategy.ofAsking(bidding, play, hand, first.asked[player]) *
                      strategy.ofPlaying(next, play, hand, strength(card));
            hand = hand.without(strength(card));
        } else if (first.asked[player]) {
            likely *= strategy.ofAccepting(next, play, hand);
        }
        bidding = next;
        play = play.after(card);
    }
    return likely;
}

/// The opponent may have come here with any hand; the seat itself came as the opening plays.
BySeat<Range> rangesAfter(const Opening& opening, const FirstTrick& first, Seat seat)
{
    const Range dealt = wholeRange();
    BySeat<Range> ranges;
    for (const Seat holder : bothSeats) {
        for (const Hand& rest : Hand::all(handSize - 1)) {
            const Hand hand = rest.with(strength(first.trick.cardOf(holder)));
            const double likely = holder == seat ? likelihood(opening, first, seat, hand) + trace : 1;
            ranges[holder].push_back(dealt[hand.index()] * static_cast<float>(likely));
        }
    }
    return ranges;
}

std::optional<Strategy> solveWithin(int iterations, const Opening& opening, const Chances& chances,
                                    const FirstTrick& first, Seat seat, const std::stop_token& stop)
{
    const Seat opponent = opponentOf(seat);
    const Bidding bidding = first.bidding(opening.standing);
    const BySeat<Range> ranges = rangesAfter(opening, first, seat);
    Stage stage({CardPlay{}.after(first.trick.lead).after(first.trick.reply)});
    TreeBuilder builder(chances, seat);
    NodePtr root = builder.build(stage, bidding);

    // An endgame that the seat's own play never leads to has no promises, and is solved as it stands.
    std::optional<double> goodEnough;
    if (const auto found = opening.promises.find(endgameKey(bidding, first.trick, seat));
        found != opening.promises.end()) {
        std::vector<float> values(handsOfTwo);
        addProduct(stage.meetings(), opponent, 1, ranges[seat], values);
        const double allowance = targetExcess * weightedSum(ranges[opponent], values);
        for (int hand = 0; hand < handsOfTwo; ++hand)
            values[hand] *= static_cast<float>(found->second[hand]) / wholePromise;
        goodEnough = weightedSum(ranges[opponent], values) + allowance;
        root = eitherOf(opponent, handsOfTwo, std::make_unique<Promised>(opponent, std::move(values)),
                        std::move(root));
    }

    Cfr cfr(*root, ranges);
    do {
        if (stop.stop_requested())
            return std::nullopt;
        cfr.iterate(iterationsBetweenChecks);
    } while (cfr.iterations() < leastIterations ||
             (goodEnough && cfr.iterations() < iterations && cfr.bestResponse(opponent) > *goodEnough));

    Strategy strategy;
    for (const auto& [spot, decision] : builder.decisions()) {
        if (decision->seat() == seat)
            strategy.adopt(spot, *decision);
    }
    return strategy;
}

} // namespace

std::optional<Strategy> solveEndgame(const Opening& opening, const Chances& chances, const FirstTrick& first,
                                     Seat seat, const std::stop_token& stop)
{
    return solveWithin(mostIterations, opening, chances, first, seat, stop);
}

std::optional<Strategy> sketchEndgame(const Opening& opening, const Chances& chances, const FirstTrick& first,
                                      Seat seat, const std::stop_token& stop)
{
    return solveWithin(leastIterations, opening, chances, first, seat, stop);
}

} // namespace estaminet::truc::solver
