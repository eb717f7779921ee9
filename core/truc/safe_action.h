#pragma once

#include "core/truc/view.h"

#include <algorithm>

namespace estaminet::truc {

/// The cheapest card that takes the trick; failing that the weakest. On lead, the strongest.
inline Card plainCard(const View& view)
{
    const auto strengthOf = [](Card card) { return strength(card.rank()); };
    if (!view.table.lead)
        return std::ranges::max(view.hand, {}, strengthOf);
    const int toBeat = strengthOf(*view.table.lead);
    return std::ranges::min(view.hand, {}, [&](Card card) {
        return strengthOf(card) + (strengthOf(card) > toBeat ? 0 : ranksInSuit);
    });
}

/// What a person who only presses Enter does. It never loses the game outright, and it stakes the game
/// only when every other answer loses it.
inline Action safeAction(const View& view)
{
    const Table& table = view.table;
    if (!table.request)
        return plainCard(view);
    if (table.request == Request::Redeal)
        return strength(plainCard(view).rank()) < strength(Rank::King) ? Answer::Accept : Answer::Refuse;

    const Seat asker = opponentOf(view.seat);
    const int stake = table.stakeIfAccepted(*table.request);
    if (stake <= 2 && !table.winsGame(asker, stake))
        return Answer::Accept;
    if (!table.winsGame(asker, table.pointsIfRefused(*table.request)))
        return Answer::Refuse;
    if (!table.winsGame(asker, table.stake))
        return Fold{view.seat};
    return Answer::Accept;
}

} // namespace estaminet::truc
