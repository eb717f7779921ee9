#include "core/troeven/players/entrants.h"

#include "core/troeven/players/payoff.h"
#include "core/troeven/players/yardsticks.h"

namespace estaminet::troeven {

arena::Field<Rules> fieldOf(Rules /*rules*/)
{
    auto entrants = arena::levelsOf<Rules>();
    entrants.push_back({"random", makeRandomYardstick});
    entrants.push_back({"mcts", makeMctsYardstick});
    entrants.push_back({"solved-worlds", makeSolvedWorldsYardstick});
    return {entrants, swing};
}

} // namespace estaminet::troeven
