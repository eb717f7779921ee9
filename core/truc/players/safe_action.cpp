#include "core/truc/players/safe_action.h"

#include "core/truc/players/odds.h"
#include "core/truc/players/plain_moves.h"

namespace estaminet::truc {

Action safeAction(const View& view)
{
    const Table& table = view.table;
    if (!table.request)
        return plainCard(view);
    if (table.request == Request::Redeal)
        return above(view.hand, Rank::Queen).empty() ? Answer::Accept : Answer::Refuse;

    const int stake = table.stakeIfAccepted(*table.request);
    const bool risksLittle =
        (stake <= 2 || cannotLose(view)) && !table.winsGame(opponentOf(view.seat), stake);
    return risksLittle || givingUpLosesGame(view) ? Answer::Accept : givingUp(view);
}

} // namespace estaminet::truc
