#pragma once

#include "core/troeven/coach/reason.h"
#include "core/troeven/state.h"

namespace estaminet::troeven::testing {

/// Tests what a reason claims against the real hands, which the reason has not seen.
inline bool holds(Reason reason, const State& state, Card card)
{
    const Table& table = state.table();
    const Seat seat = *table.turn();
    const CardSet legal = state.viewFor(seat).legalCards();
    const Suit trumps = *table.trumps;
    Trick trick = table.trick;
    trick.cards.append(card);
    CardSet beaters;
    for (int later = trick.cards.size(); later < seatCount; ++later) {
        for (const Card other : state.viewFor(trick.playerOf(later)).hand)
            beaters = beats(other, card, trumps) ? beaters | CardSet{other} : beaters;
    }
    const bool leads = table.trick.cards.empty();
    const Seat winner = trick.winner(trumps);
    const bool couldWin = !leads && std::ranges::any_of(legal, [&](Card other) {
        return beats(other, table.trick.cards[table.trick.best(trumps)], trumps);
    });
    switch (reason) {
    case Reason::OnlyCard: return legal.size() == 1;
    case Reason::RoundDecided: return table.isDecided();
    case Reason::DrawsTrumps: return leads && card.suit() == trumps && beaters.empty();
    case Reason::ForcesTrumps: return leads && card.suit() == trumps;
    case Reason::LeadsSureWinner: return leads && beaters.empty();
    case Reason::LeadsTopOfSuit: return leads && beaters.inSuit(card.suit()).empty();
    case Reason::LeadsForPartnersTrump:
        return leads && state.viewFor(partnerOf(seat)).hand.inSuit(card.suit()).empty();
    case Reason::LeadsLastOfSuit: return leads && legal.inSuit(card.suit()).size() == 1;
    case Reason::LeadsCheaply: return leads && cardPoints(card) == 0;
    case Reason::FeedsPartner: return winner == partnerOf(seat) && cardPoints(card) > 0;
    case Reason::LeavesToPartner: return winner == partnerOf(seat);
    case Reason::TakesForSure: return winner == seat && beaters.empty();
    case Reason::RelievesPartner:
        return winner == seat && !leads && table.trick.winner(trumps) == partnerOf(seat);
    case Reason::Trumps: return winner == seat && card.suit() == trumps && trick.led() != trumps;
    case Reason::GoesOver: return winner == seat && !leads;
    case Reason::CannotWin:
        return !couldWin && cardPoints(card) == cardPoints(std::ranges::min(legal, {}, cardPoints));
    case Reason::HopesForPartner: return winner != seat && trick.cards.size() == 2;
    case Reason::SavesBetterCards: return couldWin && sideOf(winner) != sideOf(seat);
    default: return reason == Reason::DidBest;
    }
}

} // namespace estaminet::troeven::testing
