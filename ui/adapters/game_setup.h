#pragma once

#include "core/game/aid.h"
#include "core/game/game_number.h"
#include "core/game/level.h"
#include "core/game/record.h"
#include "ui/adapters/recall.h"

#include <QString>

namespace estaminet::ui {

struct SeatSetup {
    QString name;               ///< As typed; empty for the seat's usual name.
    std::optional<Level> level; ///< Empty for a person.

    friend bool operator==(const SeatSetup&, const SeatSetup&) = default;
};

using Seating = std::vector<SeatSetup>;

/// A game at the table: what has happened, who plays, and where the cards to come are from.
struct GameSetup {
    Record record;
    Seating seats;
    GameNumber number{0};
    /// The first rounds' packs, when they are not the number's: those of a record from elsewhere.
    std::vector<Pack> packs;
    bool usedUndo = false;
    bool usedHints = false;
    bool helped = false; ///< The tutor stepped in, or the coach's figures showed during play.
    Aid aid{};
    std::optional<Record> redo{}; ///< The record as far as redo can take it, where moves have been undone.
    Recall recall{};              ///< Optional, and never stored.

    Pack packFor(int round) const { return round < std::ssize(packs) ? packs[round] : number.pack(round); }
};

} // namespace estaminet::ui
