#pragma once

#include "core/game/record.h"

#include <span>

namespace estaminet {

/// The top-level keys that a reader ignores, but that look like a slip of the hand for one that it reads.
std::vector<std::string> misspeltKeys(const Record& record, std::span<const HouseRule> offered);

} // namespace estaminet
