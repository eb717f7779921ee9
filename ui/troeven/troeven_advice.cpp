#include "ui/troeven/troeven_advice.h"

#include "core/base/match.h"
#include "core/troeven/coach/reason.h"
#include "ui/cards/card_names.h"

namespace estaminet::ui {

using namespace troeven;

QString TroevenAdvice::reason(const View& view, const coach::Advice<Action>& advice)
{
    const Reason why = reasonFor(view, advice.action);
    if (const auto* const call = std::get_if<NameTrumps>(&advice.action)) {
        const QString suit = CardNames::of(call->suit);
        if (why == Reason::CallsLongest)
            return tr("Call %1: it is your longest suit.").arg(suit);
        return (why == Reason::CallsHighest
                    ? tr("Call %1: no suit of yours is longer, or as long and richer.")
                    : tr("Call %1: it does best over many possible deals."))
            .arg(suit);
    }

    const Card played = std::get<Card>(advice.action);
    const Trick& trick = view.table.trick;
    const Suit trumps = *view.table.trumps;
    const QString card = CardNames::of(played);
    const QString winning =
        trick.cards.empty() ? QString() : CardNames::of(trick.cards[trick.best(trumps)].rank());
    const int trumpsOut = view.unseen().inSuit(trumps).size();
    const int points = trick.points() + cardPoints(played);
    switch (why) {
    case Reason::OnlyCard: return tr("The %1 is the only card that you may play.").arg(card);
    case Reason::RoundDecided: return tr("The round is decided, so the %1 is as good as any.").arg(card);
    case Reason::DrawsTrumps:
        return tr("Draw trumps with the %1: it beats the %n that you have not seen.", nullptr, trumpsOut)
            .arg(card);
    case Reason::ForcesTrumps: return tr("Lead the %1: whoever has a trump must play one.").arg(card);
    case Reason::LeadsSureWinner: return tr("Lead the %1: nobody can beat it.").arg(card);
    case Reason::LeadsTopOfSuit: return tr("Lead the %1: only a trump can beat it.").arg(card);
    case Reason::LeadsForPartnersTrump:
        return tr("Lead the %1: your partner is out of that suit, and may be able to trump.").arg(card);
    case Reason::LeadsLastOfSuit:
        return tr("Lead the %1, your last of its suit: after that you are free to play anything on it.")
            .arg(card);
    case Reason::LeadsCheaply: return tr("Lead the %1: it puts no points at risk.").arg(card);
    case Reason::FeedsPartner: return tr("Your partner's %1 is winning: give it your %2.").arg(winning, card);
    case Reason::LeavesToPartner:
        return tr("Your partner's %1 is winning: leave it the trick, and play the %2.").arg(winning, card);
    case Reason::TakesForSure:
        return (points > 0
                    ? tr("The %1 is sure to take the trick, and at least %n point(s).", nullptr, points)
                    : tr("The %1 is sure to take the trick, and the lead."))
            .arg(card);
    case Reason::RelievesPartner:
        return tr("Your partner's %1 may yet be beaten: take over with your %2.").arg(winning, card);
    case Reason::Trumps: return tr("Trump the %1 with your %2.").arg(winning, card);
    case Reason::GoesOver: return tr("Beat the %1 with your %2.").arg(winning, card);
    case Reason::CannotWin:
        return tr("You cannot beat the %1: give up the %2, which costs least.").arg(winning, card);
    case Reason::HopesForPartner:
        return tr("Your partner has yet to play, and may beat the %1: risk your %2.").arg(winning, card);
    case Reason::SavesBetterCards:
        return tr("You could beat the %1, but save your strength: play the %2.").arg(winning, card);
    case Reason::CallsLongest:
    case Reason::CallsHighest:
    case Reason::DidBest: break;
    }
    return tr("Play the %1: it does best over many ways that the hidden cards could lie.").arg(card);
}

QString TroevenAdvice::name(const Action& action)
{
    return match(
        action, [](Card card) { return CardNames::title(card); },
        [](NameTrumps call) { return tr("%1 as trumps").arg(CardNames::title(call.suit)); });
}

} // namespace estaminet::ui
