#include "core/game/level.h"

namespace estaminet {

std::string_view toString(Level level)
{
    constexpr std::array<std::string_view, allLevels.size()> names{"novice", "regular", "master"};
    return names[static_cast<int>(level)];
}

std::optional<Level> parseLevel(std::string_view word)
{
    for (const Level level : allLevels) {
        if (toString(level) == word)
            return level;
    }
    return std::nullopt;
}

} // namespace estaminet
