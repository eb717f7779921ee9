#pragma once

#include <nlohmann/json_fwd.hpp>

namespace estaminet::cli {

/// One line that the engine writes. Keys keep the order in which they are set.
using Reply = nlohmann::ordered_json;

/// The error for a request that needs a seat on turn, at a table that has none.
const char* whyNobodyActs(const auto& table)
{
    return table.winner() ? "nobody is to act: the game is over" : "nobody is to act: no round is in play";
}

} // namespace estaminet::cli
