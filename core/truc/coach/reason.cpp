#include "core/truc/coach/reason.h"

#include "core/base/match.h"
#include "core/truc/players/odds.h"
#include "core/truc/players/plain_moves.h"

namespace estaminet::truc {
namespace {

int strengthOf(Card card)
{
    return strength(card.rank());
}

Reason forCard(const View& view, Card card)
{
    const Table& table = view.table;
    const int strongest = strengthOf(std::ranges::max(view.hand, {}, strengthOf));
    const bool isWeakest = strengthOf(card) == strengthOf(std::ranges::min(view.hand, {}, strengthOf));
    if (table.lead) {
        Tricks tricks = table.tricks;
        tricks.append({table.leader(), *table.lead, card});
        if (roundWinner(tricks) == view.seat)
            return Reason::WinsRound;
    }
    if (view.hand.size() == 1)
        return Reason::LastCard;
    if (!table.lead) {
        if (strengthOf(card) == strongest)
            return Reason::LeadsStrongest;
        return isWeakest ? Reason::LeadsWeakest : Reason::LeadsMiddle;
    }
    const int toBeat = strengthOf(*table.lead);
    if (strengthOf(card) >= toBeat)
        return strengthOf(card) > toBeat ? Reason::TakesTrick : Reason::SpoilsTrick;
    return strongest < toBeat && isWeakest ? Reason::CannotTakeTrick : Reason::LetsTrickGo;
}

Reason forRequest(const View& view, Request request)
{
    if (request == Request::Redeal)
        return Reason::WantsNewCards;
    if (cannotLose(view))
        return Reason::AsksUnbeatable;
    return roundOdds(view) < 0.5 ? Reason::Bluffs : Reason::AsksAhead;
}

Reason forGivingUp(const View& view)
{
    return cannotWin(view) ? Reason::GivesUpBeaten : Reason::GivesUpOnOdds;
}

Reason forAnswer(const View& view, Answer answer)
{
    if (view.table.request == Request::Redeal)
        return answer == Answer::Accept ? Reason::WantsNewCards : Reason::KeepsCards;
    if (answer == Answer::Refuse)
        return forGivingUp(view);
    if (givingUpLosesGame(view))
        return Reason::AcceptsOrLosesGame;
    return cannotLose(view) ? Reason::AcceptsUnbeatable : Reason::AcceptsOnOdds;
}

Reason forFold(const View& view)
{
    const Table& table = view.table;
    const Seat other = opponentOf(view.seat);
    const bool savesGame = table.request == Request::Remainder && !table.winsGame(other, table.stake) &&
                           table.winsGame(other, table.pointsIfRefused(Request::Remainder));
    return savesGame ? Reason::FoldsToSaveGame : forGivingUp(view);
}

} // namespace

Reason reasonFor(const View& view, const Action& action)
{
    return match(
        action, [&](Card card) { return forCard(view, card); },
        [&](Request request) { return forRequest(view, request); },
        [&](Answer answer) { return forAnswer(view, answer); }, [&](Fold) { return forFold(view); });
}

} // namespace estaminet::truc
