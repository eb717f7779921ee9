#include "core/troeven/coach/reason.h"

#include "core/base/match.h"
#include "core/troeven/solver/position.h"

namespace estaminet::troeven {
namespace {

bool anyBeats(CardSet cards, Card best, Suit trumps)
{
    return std::ranges::any_of(cards, [&](Card card) { return beats(card, best, trumps); });
}

Reason forCall(CardSet hand, Suit called)
{
    const auto weightOf = [hand](Suit suit) {
        int points = 0;
        for (const Card card : hand.inSuit(suit))
            points += cardPoints(card);
        return std::pair(hand.inSuit(suit).size(), points);
    };
    std::pair<int, int> rival;
    for (const Suit suit : allSuits)
        rival = suit == called ? rival : std::max(rival, weightOf(suit));
    if (weightOf(called).first > rival.first)
        return Reason::CallsLongest;
    return weightOf(called) >= rival ? Reason::CallsHighest : Reason::DidBest;
}

Reason forLead(const View& view, const Position& position, Card card)
{
    const Suit trumps = position.trumps;
    const CardSet unseen = view.unseen();
    const bool trumpsAreOut = !unseen.inSuit(trumps).empty();
    const bool topsItsSuit = !anyBeats(unseen.inSuit(card.suit()), card, trumps);
    if (topsItsSuit && !trumpsAreOut)
        return Reason::LeadsSureWinner;
    if (card.suit() == trumps)
        return topsItsSuit ? Reason::DrawsTrumps : Reason::ForcesTrumps;
    if (topsItsSuit)
        return Reason::LeadsTopOfSuit;
    const CardSet partnerLacks = position.ruledOut[partnerOf(view.seat)];
    if (trumpsAreOut && partnerLacks.contains(card) && partnerLacks.inSuit(trumps).empty())
        return Reason::LeadsForPartnersTrump;
    if (view.hand.inSuit(card.suit()).size() == 1 && !view.hand.inSuit(trumps).empty())
        return Reason::LeadsLastOfSuit;
    return cardPoints(card) == 0 ? Reason::LeadsCheaply : Reason::DidBest;
}

Reason forReply(const View& view, const Position& position, Card card)
{
    if (position.wouldWin(card)) {
        if (position.cardsInTrick == seatCount - 1 || !anyBeats(view.unseen(), card, position.trumps))
            return Reason::TakesForSure;
        if (position.partnerIsWinning())
            return Reason::RelievesPartner;
        return card.suit() == position.best.suit() ? Reason::GoesOver : Reason::Trumps;
    }
    const int points = cardPoints(card);
    if (position.partnerIsWinning())
        return points > 0 ? Reason::FeedsPartner : Reason::LeavesToPartner;
    const CardSet legal = view.legalCards();
    const bool couldWin = anyBeats(legal, position.best, position.trumps);
    if (!couldWin && points == cardPoints(std::ranges::min(legal, {}, cardPoints)))
        return Reason::CannotWin;
    if (points == 0)
        return Reason::SavesBetterCards;
    const bool partnerMayWin =
        position.cardsInTrick == 1 &&
        anyBeats(view.unseen() - position.ruledOut[partnerOf(view.seat)], position.best, position.trumps);
    return partnerMayWin ? Reason::HopesForPartner : Reason::DidBest;
}

Reason forCard(const View& view, Card card)
{
    if (view.legalCards().size() == 1)
        return Reason::OnlyCard;
    if (view.table.isDecided())
        return Reason::RoundDecided;
    const Position position = Position::of(view.table);
    return position.cardsInTrick == 0 ? forLead(view, position, card) : forReply(view, position, card);
}

} // namespace

Reason reasonFor(const View& view, const Action& action)
{
    return match(
        action, [&](Card card) { return forCard(view, card); },
        [&](NameTrumps call) { return forCall(view.hand, call.suit); });
}

} // namespace estaminet::troeven
