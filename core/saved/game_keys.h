#pragma once

#include "core/game/help.h"
#include "core/people/seating.h"

#include <nlohmann/json_fwd.hpp>

#include <array>

// What the reader and the writer of saved games must agree on.
namespace estaminet::game_keys {

inline constexpr auto own = "estaminet";

inline constexpr std::array helpMarks{
    std::pair{"undo", Help::Kind::Undo}, std::pair{"hints", Help::Kind::Hint},
    std::pair{"helped", Help::Kind::Tutor}, std::pair{"seen", Help::Kind::SeenCards},
    std::pair{"taken_over", Help::Kind::OthersMoves}};

nlohmann::json playersOf(const Seating& seats);

/// What the marks mean without the key `aided`: nothing of the record counts.
inline std::vector<Help::Stretch> impliedStretches(const Help& help, const Record& record)
{
    if (!help.spoilsResult())
        return {};
    return {Help::Stretch::toEndOf(endOf(record).rounds, {})};
}

} // namespace estaminet::game_keys
