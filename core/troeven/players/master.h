#pragma once

#include "core/troeven/troeven.h"

namespace estaminet::troeven {

/// Tries each card in deals weighed by all that the others did, and plays for the chance of the game.
class Master final : public Player {
public:
    /// How hard it thinks. The defaults are the master's; where it does not look ahead it follows the policy.
    struct Effort {
        int tricksLookedAhead = handSize; ///< It starts when so many are left.
        int mostBatches = 24;             ///< Of a hundred deals each.
    };

    Master() = default;
    explicit Master(Effort effort) : m_effort(effort) {}

    Action choose(const View& view, Seed seed, const std::stop_token& stop) override;

private:
    Effort m_effort;
};

} // namespace estaminet::troeven
