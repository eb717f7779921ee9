#pragma once

#include "core/arena/match.h"
#include "core/troeven/troeven.h"
#include "core/truc/truc.h"

namespace estaminet::arena {

/// What the arena offers for one game.
template <GameRules Rules>
struct Field {
    /// The game's levels, then its yardsticks: fixed players that are never tuned.
    std::vector<Entrant<Rules>> entrants;
    /// Empty for a game in which a round means little apart from the score that it is played at.
    RoundValue roundValue;
};

Field<troeven::Rules> fieldOf(troeven::Rules rules);
Field<truc::Rules> fieldOf(truc::Rules rules);

} // namespace estaminet::arena
