#pragma once

#include "core/coach/company.h"
#include "core/troeven/coach/detail.h"
#include "core/troeven/troeven.h"

namespace estaminet::troeven {

/// Advises and judges by the master's imagined deals. Like a player, it is handed a view and nothing else.
class Coach {
public:
    using Detail = troeven::Detail;

    static constexpr coach::Unit unit = coach::Unit::Lines;
    /// The least loss that is marked. docs/engineering/troeven-players.md has the sampling error.
    static constexpr double mistakeThreshold = 0.15;
    static constexpr coach::Thresholds thresholds{0.06, mistakeThreshold, 0.45};

    /// The view's seat must be on turn. A stop makes the figures rougher.
    static Analysis analyse(const View& view, const std::stop_token& stop = {},
                            const coach::Company& company = {});
    /// A side's chance to win the game from a table at which no round is in play.
    static double chanceBetweenRounds(const Table& table, Side side);
    /// The same if all four finish the round in play by instinct. Trumps must be named.
    static double chanceOnRealCards(const State& state, Side side);
};

/// How shared code finds a game's coach.
Coach coachFor(Rules);

} // namespace estaminet::troeven
