#include "core/truc/players/novice.h"

#include "core/truc/players/odds.h"
#include "core/truc/players/plain_moves.h"

namespace estaminet::truc {
namespace {

/// Tricks taken, and cards above a rank that may take another. A lead that waits for its reply counts too.
int likelyTricks(const View& view, Rank rank)
{
    const Table& table = view.table;
    CardSet cards = view.hand;
    if (table.lead && table.leader() == view.seat)
        cards.insert(*table.lead);
    int tricks = above(cards, rank).size();
    for (const Trick& trick : table.tricks)
        tricks += trick.winner().value_or(view.seat) == view.seat ? 1 : 0;
    return tricks;
}

bool wantsRedeal(const View& view)
{
    return likelyTricks(view, Rank::King) == 0;
}

Action answer(const View& view, const NoviceStyle& style)
{
    const Request request = *view.table.request;
    if (request == Request::Redeal)
        return wantsRedeal(view) ? Answer::Accept : Answer::Refuse;
    if (const auto evident = evidentAnswer(view))
        return *evident;
    const bool takes = request == Request::Raise
                           ? likelyTricks(view, style.takesRaiseAbove) >= style.tricksToTakeRaise
                           : likelyTricks(view, style.takesRemainderAbove) >= 2;
    return takes ? Answer::Accept : givingUp(view);
}

} // namespace

Action Novice::choose(const View& view, Seed /*seed*/, const std::stop_token& /*stop*/)
{
    if (view.table.request)
        return answer(view, m_style);
    if (!view.check(Request::Redeal) && wantsRedeal(view))
        return Request::Redeal;
    if (view.table.stake == 1 && higherStakeCanGain(view) && likelyTricks(view, m_style.raisesAbove) >= 2 &&
        !cannotWin(view))
        return Request::Raise;
    if (m_style.savesHighCards && view.table.playedCards().empty())
        return lowestCard(view.hand);
    return plainCard(view);
}

} // namespace estaminet::truc
