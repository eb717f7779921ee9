#pragma once

#include "core/troeven/troeven.h"

namespace estaminet::troeven {

/// Tries each card in deals weighed by all that the others did, and plays them out by the fitted policy.
class Master final : public Player {
public:
    Action choose(const View& view, Seed seed, const std::stop_token& stop) override;
};

} // namespace estaminet::troeven
