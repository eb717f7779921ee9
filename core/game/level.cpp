#include "core/game/level.h"

#include <algorithm>

namespace estaminet {

int placeOf(Level level)
{
    return static_cast<int>(std::ranges::find(levelsWeakestFirst, level) - levelsWeakestFirst.begin());
}

std::string_view toString(Level level)
{
    constexpr std::array<std::string_view, levelsWeakestFirst.size()> names{
        "learner", "novice",  "casual", "amateur", "steady", "regular",
        "keen",    "veteran", "expert", "master",  "reader"};
    return names[placeOf(level)];
}

std::optional<Level> parseLevel(std::string_view word)
{
    for (const Level level : levelsWeakestFirst) {
        if (toString(level) == word)
            return level;
    }
    return std::nullopt;
}

} // namespace estaminet
