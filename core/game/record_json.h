#pragma once

// For code that meets a record inside a larger JSON text, as the engine does. Others use record.h.

#include "core/game/record.h"

#include <nlohmann/json_fwd.hpp>

namespace estaminet {

/// Parses a text in which a record is wrapped `wrapping` levels deep, and holds it to the record's limits.
Result<nlohmann::json, RecordError> parseWithinLimits(std::string_view text, int wrapping);

Result<Record, RecordError> recordFromJson(const nlohmann::json& json);
nlohmann::json rulesJson(const RuleValues& rules);

} // namespace estaminet
