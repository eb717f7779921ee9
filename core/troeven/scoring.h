#pragma once

#include "core/cards/seat.h"

#include <optional>

namespace estaminet::troeven {

enum class Tie : std::uint8_t { Nothing, Carry };

struct HouseRules {
    int lines = 7; ///< The starting score.
    Tie tie = Tie::Nothing;
    bool kapot = false;

    friend bool operator==(const HouseRules&, const HouseRules&) = default;
};

/// What a round does to the score, and why.
struct Outcome {
    Side callers = Side::Even;
    PerSide<int> points;
    std::optional<Side> winners; ///< Nobody at 20-20.
    bool carried = false;        ///< The winners also collect an earlier tie.
    bool kapot = false;          ///< The winners took every trick, and the house rule rewards it.

    /// How far the winners go down, before their score stops at 0.
    int linesWon() const { return winners ? 1 + (carried ? 1 : 0) + (kapot ? 1 : 0) : 0; }
    /// The callers go up by 1 when they lose.
    bool callersFailed() const { return winners == opposing(callers); }

    friend bool operator==(const Outcome&, const Outcome&) = default;
};

/// Judges a round from each team's card points. `allTricks` is the team that took all eight, if any.
Outcome judgeRound(const HouseRules& rules, bool tieCarried, Side callers, PerSide<int> points,
                   std::optional<Side> allTricks);

Score scoreAfter(Score score, const Outcome& outcome);

/// Whether the round after this one has a tie to collect.
bool carriesTie(const HouseRules& rules, const Outcome& outcome);

/// The team that is down to 0.
std::optional<Side> gameWinner(const Score& score);

} // namespace estaminet::troeven
