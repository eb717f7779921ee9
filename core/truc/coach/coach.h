#pragma once

#include "core/coach/company.h"
#include "core/truc/coach/detail.h"
#include "core/truc/players/master.h"

namespace estaminet::truc {

/// Prices each move against the level that sits opposite, and among masters. Like a player, it sees no hidden
/// card.
class Coach {
public:
    using Detail = truc::Detail;

    static constexpr coach::Unit unit = coach::Unit::WinningChance;
    /// The least loss that is marked. Losses are exact, so this only passes over trifles.
    static constexpr double mistakeThreshold = 0.01;
    static constexpr coach::Thresholds thresholds{0.005, mistakeThreshold, 0.05};
    /// Moves that are no further apart than this are worth the same.
    static constexpr double sameWorth = 0.002;

    /// The view's seat must be on turn. The result is meaningless after a stop.
    Analysis analyse(const View& view, const std::stop_token& stop = {}, const coach::Company& company = {});
    /// A side's chance to win the game from a table at which no round is in play.
    double chanceBetweenRounds(const Table& table, Side side);
    /// The same if the round in play went to the better cards, with any open request accepted.
    double chanceOnRealCards(const State& state, Side side);

private:
    Master m_master;
};

/// How shared code finds a game's coach.
Coach coachFor(Rules);

} // namespace estaminet::truc
