#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace estaminet {

enum class Level { Novice, Regular, Master };
inline constexpr std::array allLevels{Level::Novice, Level::Regular, Level::Master};

/// The engine protocol's spelling: "novice".
std::string_view toString(Level level);
std::optional<Level> parseLevel(std::string_view word);

} // namespace estaminet
