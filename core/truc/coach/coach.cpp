#include "core/truc/coach/coach.h"

namespace estaminet::truc {
namespace {

/// A smaller difference between two moves is the solver's rounding.
constexpr double indifference = 0.002;

bool areAlike(const Action& one, const Action& other)
{
    const auto* const card = std::get_if<Card>(&one);
    const auto* const otherCard = std::get_if<Card>(&other);
    return card && otherCard ? card->rank() == otherCard->rank() : one == other;
}

double shareOf(const Action& action, const Policy& policy)
{
    double share = 0;
    for (const Weighted& option : policy)
        share += areAlike(option.action, action) ? option.probability : 0;
    return share;
}

} // namespace

coach::Advice<Action> Coach::advise(const View& view, Seed seed, const std::stop_token& stop)
{
    const Action action = m_master.choose(view, seed, stop);
    return {action, shareOf(action, m_master.policy(view, stop))};
}

coach::Verdict Coach::judge(const View& view, const Action& played, const std::stop_token& stop)
{
    using solver::Prospect;
    const Policy policy = m_master.policy(view, stop);
    const std::vector<Prospect> prospects = m_master.prospects(view, stop);
    const Prospect& asPlayed = *std::ranges::find(prospects, played, &Prospect::action);
    const double highest = std::ranges::max(prospects, {}, &Prospect::chance).chance;
    const auto isAsGood = [&](const Prospect& each) { return each.chance >= highest - indifference; };

    // Among the moves that are worth the most, the one that the master makes most often is the one to teach.
    Prospect best = std::ranges::max(prospects, {}, [&](const Prospect& each) {
        return std::tuple(isAsGood(each), shareOf(each.action, policy), each.chance);
    });
    if (isAsGood(asPlayed) || shareOf(played, policy) > 0)
        best = asPlayed;
    const double loss = best.chance - asPlayed.chance;
    return {.played = Rules::spell(played),
            .best = {Rules::spell(best.action), shareOf(best.action, policy)},
            .loss = loss,
            .mistake = loss >= mistakeThreshold,
            .chance = best.chance,
            .chanceAsPlayed = asPlayed.chance,
            .cardsReceived = handSize + view.putAside.size()};
}

double Coach::chanceBetweenRounds(const Table& table, Side side)
{
    if (const auto winner = table.winner())
        return winner == side ? 1 : 0;
    const Table coming{.rules = table.rules, .score = table.score, .dealer = table.nextDealer()};
    const double nonDealers = m_master.winningChance(solver::Standing::of(coming));
    return side == sideOf(coming.nonDealer()) ? nonDealers : 1 - nonDealers;
}

Coach coachFor(Rules /*game*/)
{
    return {};
}

} // namespace estaminet::truc
