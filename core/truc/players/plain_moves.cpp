#include "core/truc/players/plain_moves.h"

#include "core/base/match.h"
#include "core/truc/players/odds.h"

#include <algorithm>

namespace estaminet::truc {
namespace {

bool isWeaker(Card card, Card other)
{
    return strength(card.rank()) < strength(other.rank());
}

int numberOf(const Action& action)
{
    const int which = match(
        action, [](Card card) { return card.index(); }, [](Fold fold) { return indexOf(fold.seat); },
        [](auto word) { return static_cast<int>(word); });
    return static_cast<int>(action.index()) * cardsInPack + which;
}

Random randomFor(const View& view, Seed seed)
{
    seed = derive(seed, view.hand.bits());
    for (const int points : view.table.score.values)
        seed = derive(seed, points);
    for (const Move& move : view.table.moves)
        seed = derive(seed, numberOf(move.action));
    return Random(seed);
}

} // namespace

Action givingUp(const View& view)
{
    const Table& table = view.table;
    if (table.pointsIfRefused(*table.request) > table.stake)
        return Fold{view.seat};
    return Answer::Refuse;
}

bool givingUpLosesGame(const View& view)
{
    return view.table.winsGame(opponentOf(view.seat), view.table.stake);
}

std::optional<Action> evidentAnswer(const View& view)
{
    if (givingUpLosesGame(view) || cannotLose(view))
        return Answer::Accept;
    return cannotWin(view) ? std::optional(givingUp(view)) : std::nullopt;
}

bool higherStakeCanGain(const View& view)
{
    return !view.check(Request::Raise) && !view.table.winsGame(view.seat, view.table.stake);
}

CardSet above(CardSet cards, Rank rank)
{
    CardSet higher;
    for (const Card card : cards) {
        if (strength(card.rank()) > strength(rank))
            higher.insert(card);
    }
    return higher;
}

Card lowestCard(CardSet cards)
{
    return std::ranges::min(cards, isWeaker);
}

Card plainCard(const View& view)
{
    return plainCard(view.hand, view.table.lead);
}

Card plainCard(CardSet hand, std::optional<Card> lead)
{
    if (!lead)
        return std::ranges::max(hand, isWeaker);
    const Rank led = lead->rank();
    for (const CardSet cards : {above(hand, led), hand & CardSet::of(led)}) {
        if (!cards.empty())
            return lowestCard(cards);
    }
    return lowestCard(hand);
}

double suspicion(const View& view)
{
    const auto [asked, quiet] = view.table.reputations[opponentOf(view.seat)];
    return std::clamp((2 * asked - quiet - 1) / 3.0, 0.0, 1.0);
}

Policy mixOf(std::initializer_list<Weighted> choices)
{
    Policy policy;
    for (const Weighted& choice : choices) {
        double probability = 0;
        for (const Weighted& each : choices)
            probability += each.action == choice.action ? each.probability : 0;
        if (probability > 0 && std::ranges::count(policy, choice.action, &Weighted::action) == 0)
            policy.append({choice.action, probability});
    }
    return policy;
}

Policy acceptingAt(double rate, const View& view)
{
    return mixOf({{Answer::Accept, rate}, {givingUp(view), 1 - rate}});
}

Action drawnFrom(const Policy& policy, const View& view, Seed seed)
{
    double draw = randomFor(view, seed).fraction();
    for (const auto& [action, probability] : policy) {
        draw -= probability;
        if (draw < 0)
            return action;
    }
    return policy.back().action;
}

} // namespace estaminet::truc
