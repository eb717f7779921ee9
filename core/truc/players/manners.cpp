#include "core/truc/players/manners.h"

#include "core/base/match.h"

#include <algorithm>

namespace estaminet::truc {
namespace {

int strengthOf(Card card)
{
    return strength(card.rank());
}

int numberOf(const Action& action)
{
    const int which = match(
        action, [](Card card) { return card.index(); }, [](Fold fold) { return indexOf(fold.seat); },
        [](auto word) { return static_cast<int>(word); });
    return static_cast<int>(action.index()) * cardsInPack + which;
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

bool higherStakeCanGain(const View& view)
{
    return !view.check(Request::Raise) && !view.table.winsGame(view.seat, view.table.stake);
}

Card weakest(CardSet cards)
{
    return std::ranges::min(cards, {}, strengthOf);
}

Card strongest(CardSet cards)
{
    return std::ranges::max(cards, {}, strengthOf);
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

} // namespace estaminet::truc
