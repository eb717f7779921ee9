#pragma once

#include "core/truc/view.h"

namespace estaminet::truc {

/// What can truly be said for a move, from the view of the seat that makes it.
enum class Reason {
    WantsNewCards,
    KeepsCards,
    AsksUnbeatable, ///< A raise or a remainder that no unseen cards can beat.
    AsksAhead,      ///< The same with cards that beat at least half of the opponent's possible hands.
    Bluffs,
    AcceptsOrLosesGame,
    AcceptsUnbeatable,
    AcceptsOnOdds,
    GivesUpBeaten, ///< No unseen cards let the seat take the round.
    GivesUpOnOdds,
    FoldsToSaveGame, ///< A refusal would forfeit the game, and a fold does not.
    LastCard,
    WinsRound,
    TakesTrick,
    SpoilsTrick,
    CannotTakeTrick, ///< Its weakest card, when none would take or spoil the trick.
    LetsTrickGo,
    LeadsStrongest,
    LeadsWeakest,
    LeadsMiddle,
};

/// The action must be legal, and the view's seat on turn.
Reason reasonFor(const View& view, const Action& action);

} // namespace estaminet::truc
