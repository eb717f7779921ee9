#pragma once

#include "core/game/rules.h"

namespace estaminet {

/// The rating of `regular` in every game, which fixes the scale.
inline constexpr int regularRating = 1500;
/// Stands for the rating of a level that nobody has measured.
inline constexpr int unrated = 0;

/// A level with its Elo rating in one game: a lead of 400 means odds of ten to one in a whole game.
struct RatedLevel {
    Level level;
    int rating = unrated;
};

/// A game's levels, weakest first. A game states them with a function `ladderOf(Rules)`, declared beside its
/// rules. Without one it has those of `allLevels` that it can make, unrated.
template <GameRules Rules>
std::vector<RatedLevel> ratedLevels()
{
    if constexpr (requires { ladderOf(Rules{}); }) {
        return ladderOf(Rules{});
    } else {
        std::vector<RatedLevel> levels;
        for (const Level level : allLevels) {
            if (Rules::makePlayer(level))
                levels.push_back({level});
        }
        return levels;
    }
}

} // namespace estaminet
