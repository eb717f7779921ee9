#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace estaminet {

/// The values say nothing of strength: compare levels with `placeOf`.
enum class Level { Novice, Regular, Master, Learner, Casual, Amateur, Keen, Veteran, Expert, Reader, Steady };

/// The three levels that the games have in common. For all the levels of one game, see core/game/ladder.h.
inline constexpr std::array allLevels{Level::Novice, Level::Regular, Level::Master};

/// Every level that any game may have.
inline constexpr std::array levelsWeakestFirst{Level::Learner, Level::Novice,  Level::Casual, Level::Amateur,
                                               Level::Steady,  Level::Regular, Level::Keen,   Level::Veteran,
                                               Level::Expert,  Level::Master,  Level::Reader};

/// The level's place in `levelsWeakestFirst`.
int placeOf(Level level);

/// The engine protocol's spelling: "novice".
std::string_view toString(Level level);
std::optional<Level> parseLevel(std::string_view word);

} // namespace estaminet
