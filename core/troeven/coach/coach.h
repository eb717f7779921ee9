#pragma once

#include "core/coach/verdict.h"
#include "core/troeven/troeven.h"

namespace estaminet::troeven {

/// Advises and judges by the master's imagined deals. Like a player, it is handed a view and nothing else.
class Coach {
public:
    static constexpr coach::Unit unit = coach::Unit::Lines;
    /// The least loss that is marked. docs/coach.md sets it against the sampling noise.
    static constexpr double mistakeThreshold = 0.15;

    static coach::Advice<Action> advise(const View& view, Seed seed, const std::stop_token& stop = {});
    /// Fills in all but the decision. A stop makes the figures rougher.
    static coach::Verdict judge(const View& view, const Action& played, const std::stop_token& stop = {});
    /// A side's chance to win the game from a table at which no round is in play.
    static double chanceBetweenRounds(const Table& table, Side side);
};

/// How shared code finds a game's coach.
Coach coachFor(Rules);

} // namespace estaminet::troeven
