#pragma once

#include "core/arena/estimate.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>

namespace estaminet::arena {

using Duration = std::chrono::nanoseconds;

/// What one player spent on the moves at which it had a choice.
struct Thinking {
    std::int64_t moves = 0;
    Duration total{};
    Duration longest{};

    void add(const Thinking& more)
    {
        moves += more.moves;
        total += more.total;
        longest = std::max(longest, more.longest);
    }
    Duration mean() const { return moves == 0 ? Duration{} : total / moves; }
};

/// How a match stands.
struct Report {
    /// A sample for each pair: the first player's mean result over the pair's two halves.
    Estimate result;
    std::array<Thinking, 2> thinking;
};

} // namespace estaminet::arena
