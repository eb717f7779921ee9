#include "core/truc/solver/round_tree.h"

#include "core/truc/solver/early_nodes.h"
#include "core/truc/solver/last_nodes.h"

namespace estaminet::truc::solver {
namespace {

/// Makes an action of a ChoiceNode worthless in some situations, so that its seat learns to do without it.
class Barred final : public Node {
public:
    Barred(Seat seat, std::vector<int> situations, NodePtr child)
        : m_seat(seat), m_situations(std::move(situations)), m_child(std::move(child))
    {
    }

    void addValues(const Pass& pass, Reach reach, Values values) override
    {
        m_child->addValues(pass, reach, values);
        if (pass.hero == m_seat) {
            for (const int situation : m_situations)
                values[situation] = 0;
        }
    }

private:
    Seat m_seat;
    std::vector<int> m_situations;
    NodePtr m_child;
};

bool holdOneCardEach(const Stage& stage)
{
    return stage.play().tricks.size() == handSize - 1;
}

template <class Function>
auto bySeat(Function function)
{
    return BySeat<decltype(function(dealerSeat))>{{function(nonDealerSeat), function(dealerSeat)}};
}

} // namespace

template <class DecidingNode>
NodePtr TreeBuilder::noted(Spot spot, std::unique_ptr<DecidingNode> node)
{
    m_decisions[spot] = &node->decision();
    return node;
}

NodePtr TreeBuilder::build(Stage& stage, const Bidding& bidding)
{
    const Tricks& tricks = stage.play().tricks;
    if (const auto winner = roundWinner(tricks))
        return wonBy(*winner, stage, bidding);
    if (!tricks.empty() && bidding.isAllIn())
        return showdown(stage, bidding);
    if (!tricks.empty() && m_hook)
        return m_hook(stage, bidding, TreeBuilder(m_chances, std::nullopt).build(stage, bidding));

    const Seat asker = stage.play().turn();
    const Seat answerer = opponentOf(asker);
    return ask({asker, bySeat([&](Seat seat) { return stage.situations(seat); }),
                [&] { return wonBy(asker, stage, bidding); },
                [&](const Bidding& next) { return playCard(stage, next); },
                answerer == m_prudent ? stage.unwinnable(answerer) : std::vector<int>{}},
               bidding);
}

NodePtr TreeBuilder::ask(const Turn& turn, const Bidding& bidding)
{
    std::vector<NodePtr> options;
    options.push_back(turn.playOn(bidding.after(std::nullopt)));
    const Seat answerer = opponentOf(turn.asker);
    for (const Request request : bidding.onOffer(turn.asker)) {
        const Bidding accepted = bidding.after(request);
        NodePtr onward = turn.playOn(accepted);
        if (!turn.mustGiveUp.empty())
            onward = std::make_unique<Barred>(answerer, turn.mustGiveUp, std::move(onward));
        options.push_back(noted(accepted.spot(Step::Answer), eitherOf(answerer, turn.situations[answerer],
                                                                      turn.refused(), std::move(onward))));
    }
    if (options.size() == 1)
        return std::move(options.front());
    return noted(bidding.spot(Step::Ask),
                 std::make_unique<ChoiceNode>(turn.asker, turn.situations[turn.asker], std::move(options)));
}

NodePtr TreeBuilder::playCard(Stage& stage, const Bidding& bidding)
{
    if (!stage.play().tricks.empty() && bidding.isAllIn())
        return showdown(stage, bidding);
    if (holdOneCardEach(stage))
        return lastTrick(stage, bidding);
    std::vector<NodePtr> children;
    for (const Stage::Branch& branch : stage.branches())
        children.push_back(build(*branch.stage, bidding));
    return noted(bidding.spot(Step::Card), std::make_unique<CardChoice>(stage, std::move(children)));
}

NodePtr TreeBuilder::lastTrick(Stage& stage, const Bidding& bidding)
{
    const Seat leader = stage.play().leader;
    const Seat follower = opponentOf(leader);
    if (bidding.onOffer(follower).empty())
        return showdown(stage, bidding);

    const auto situations = [&](Seat seat) {
        return seat == leader ? stage.situations(leader) : LastLead::followersSituations(stage);
    };
    const auto refused = [&]() -> NodePtr {
        const float won = payoff(follower, follower, bidding);
        return std::make_unique<ShownLeadPayoff>(follower, std::array{won, won, won});
    };
    const auto playedOut = [&](const Bidding& last) -> NodePtr {
        return std::make_unique<ShownLeadPayoff>(follower, std::array{payoff(follower, leader, last),
                                                                      payoff(follower, follower, last),
                                                                      payoff(follower, std::nullopt, last)});
    };
    return std::make_unique<LastLead>(stage,
                                      ask({follower, bySeat(situations), refused, playedOut}, bidding));
}

NodePtr TreeBuilder::wonBy(Seat winner, Stage& stage, const Bidding& bidding) const
{
    const auto payoffs = bySeat([&](Seat hero) { return payoff(hero, winner, bidding); });
    if (!holdOneCardEach(stage))
        return std::make_unique<MatrixPayoff>(stage.meetings(), payoffs);
    return std::make_unique<HiddenCardsPayoff>(
        stage, bySeat([&](Seat hero) { return ByComparison{payoffs[hero], payoffs[hero], payoffs[hero]}; }));
}

NodePtr TreeBuilder::showdown(Stage& stage, const Bidding& bidding) const
{
    if (!holdOneCardEach(stage)) {
        const float ifVoid = payoff(nonDealerSeat, std::nullopt, bidding);
        return std::make_unique<MatrixPayoff>(stage.showdown(ifVoid), BySeat<float>{{1, 1}});
    }
    const std::optional<Seat> takerOfTie = stage.play().tricks.front().winner();
    return std::make_unique<HiddenCardsPayoff>(
        stage, bySeat([&](Seat hero) {
            return ByComparison{payoff(hero, opponentOf(hero), bidding), payoff(hero, takerOfTie, bidding),
                                payoff(hero, hero, bidding)};
        }));
}

float TreeBuilder::payoff(Seat hero, std::optional<Seat> winner, const Bidding& bidding) const
{
    return chanceOf(hero, m_chances.after(bidding.standing(), winner, bidding.stake()));
}

} // namespace estaminet::truc::solver
