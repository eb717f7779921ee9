#pragma once

#include <nlohmann/json_fwd.hpp>

namespace estaminet::cli {

/// One line that the engine writes. Keys keep the order in which they are set.
using Reply = nlohmann::ordered_json;

} // namespace estaminet::cli
