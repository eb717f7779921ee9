#pragma once

#include "core/game/rules.h"

#include <functional>

namespace estaminet::arena {

/// A kind of player that can enter a match. Each thread makes its own.
template <GameRules Rules>
struct Entrant {
    std::string name;
    std::function<std::unique_ptr<PlayerOf<Rules>>()> make;
};

/// The levels that a game has, weakest first.
template <GameRules Rules>
std::vector<Entrant<Rules>> levelsOf()
{
    std::vector<Entrant<Rules>> entrants;
    for (const Level level : allLevels) {
        if (Rules::makePlayer(level))
            entrants.push_back({std::string(toString(level)), [level] { return Rules::makePlayer(level); }});
    }
    return entrants;
}

} // namespace estaminet::arena
