#pragma once

#include "core/troeven/view.h"

namespace estaminet::troeven {

/// What can truly be said for a move, from the view of the seat that makes it.
enum class Reason {
    CallsLongest,
    CallsHighest, ///< Another suit is as long, but has no more card points.
    OnlyCard,
    RoundDecided,
    DrawsTrumps, ///< Leads a trump that no unseen one beats, while some are unseen.
    ForcesTrumps,
    LeadsSureWinner, ///< No unseen card beats it.
    LeadsTopOfSuit,
    LeadsForPartnersTrump, ///< The partner has shown a lack of the suit, and none of trumps.
    LeadsLastOfSuit,       ///< The seat has trumps, and no other card of this suit.
    LeadsCheaply,
    FeedsPartner, ///< The partner is winning, and the card adds points without taking over.
    LeavesToPartner,
    TakesForSure,    ///< Takes over, and plays last or cannot be beaten by an unseen card.
    RelievesPartner, ///< Takes over from the partner, though not for sure.
    Trumps,
    GoesOver,
    CannotWin, ///< No legal card takes over, and none has fewer points.
    HopesForPartner,
    SavesBetterCards, ///< Could take over, but plays a card without points.
    DidBest,          ///< Nothing simpler can be said than that it did best in the imagined deals.
};

/// The action must be legal.
Reason reasonFor(const View& view, const Action& action);

} // namespace estaminet::troeven
