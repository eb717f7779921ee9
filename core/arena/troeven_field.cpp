#include "core/arena/field.h"
#include "core/troeven/players/payoff.h"
#include "core/troeven/players/yardsticks.h"

namespace estaminet::arena {

Field<troeven::Rules> fieldOf(troeven::Rules /*rules*/)
{
    auto entrants = levelsOf<troeven::Rules>();
    entrants.push_back({"random", troeven::makeRandomYardstick});
    entrants.push_back({"mcts", troeven::makeMctsYardstick});
    entrants.push_back({"solved-worlds", troeven::makeSolvedWorldsYardstick});
    return {entrants, troeven::swing};
}

} // namespace estaminet::arena
