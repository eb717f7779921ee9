#pragma once

#include "core/base/result.h"
#include "core/evening/evening.h"
#include "core/game/stored_error.h"

#include <nlohmann/json_fwd.hpp>

namespace estaminet {
struct Field;
}

namespace estaminet::evening {

inline constexpr int eveningFormat = 3;

/// Reads an evening of one of the games, or a score pad of any release. Formats 1 and 2 do not name their
/// game, and are read as the first.
Result<Evening, StoredError> readEvening(std::string_view text, std::span<const Scoring* const> games);
std::string writeEvening(const Evening& evening);

/// The same, for an evening inside a larger text.
Evening eveningIn(const Field& root, std::span<const Scoring* const> games);
nlohmann::json jsonOf(const Evening& evening);

} // namespace estaminet::evening
