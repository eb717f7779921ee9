#include "core/truc/coach/hand_chart.h"

#include "core/truc/players/master.h"

namespace estaminet::truc {
namespace {

constexpr std::array strongestFirst{Rank::Seven, Rank::Eight, Rank::Ace, Rank::King,
                                    Rank::Queen, Rank::Jack,  Rank::Ten, Rank::Nine};

/// Seat 0 holds the hand.
View viewWith(const std::array<Rank, handSize>& ranks, FirstDecision decision, Score score)
{
    const bool leads = decision == FirstDecision::Leading;
    Pack pack;
    for (int at = 0; at < handSize; ++at) {
        const auto place = std::ranges::find(pack, Card(ranks[at], allSuits[at])) - pack.begin();
        pack = pack.swapped(2 * at + (leads ? 0 : 1), static_cast<int>(place));
    }
    State state = *Rules::start({{"redeal", false}}, seatAt(leads ? 1 : 0), score);
    static_cast<void>(state.deal(pack));
    if (!leads)
        static_cast<void>(
            state.apply(decision == FirstDecision::FacingRaise ? Request::Raise : Request::Remainder));
    return state.viewFor(Seat{0});
}

ChartedHand charted(const std::array<Rank, handSize>& ranks, const Policy& policy)
{
    constexpr std::array waysByRepeats{64, 24, 4};
    ChartedHand hand{.ranks = ranks,
                     .ways = waysByRepeats[(ranks[0] == ranks[1] ? 1 : 0) + (ranks[1] == ranks[2] ? 1 : 0)]};
    for (const auto& [action, probability] : policy) {
        hand.raises += action == Action(Request::Raise) ? probability : 0;
        hand.saysRemainder += action == Action(Request::Remainder) ? probability : 0;
        hand.accepts += action == Action(Answer::Accept) ? probability : 0;
    }
    return hand;
}

} // namespace

std::vector<ChartedHand> chartOf(FirstDecision decision, int ownScore, int otherScore)
{
    Master master;
    std::vector<ChartedHand> hands;
    for (int first = 0; first < ranksInSuit; ++first) {
        for (int second = first; second < ranksInSuit; ++second) {
            for (int third = second; third < ranksInSuit; ++third) {
                const std::array ranks{strongestFirst[first], strongestFirst[second], strongestFirst[third]};
                hands.push_back(
                    charted(ranks, master.policy(viewWith(ranks, decision, {{ownScore, otherScore}}))));
            }
        }
    }
    return hands;
}

} // namespace estaminet::truc
