#pragma once

#include "core/game/timeline.h"

namespace estaminet::coach {

/// What a game measures the cost of a move in.
enum class Unit { Lines, WinningChance };

/// A move that the master would make.
template <class Action>
struct Advice {
    Action action;
    double share = 1; ///< How often the master makes it, or one that differs only in suit, from this view.
};

/// One decision, judged from its own seat's view.
struct Verdict {
    Decision decision;
    std::string played;
    Advice<std::string> best; ///< The move played, if that loses nothing.
    double loss = 0;          ///< In the game's unit.
    bool mistake = false;
    /// The seat's chance to win the game with the best move, and with the one played.
    double chance = 0;
    double chanceAsPlayed = 0;
    int cardsReceived = 0; ///< By this seat in this round so far. Where it rises, luck has had a turn.
};

} // namespace estaminet::coach
