#pragma once

#include "core/truc/truc.h"

namespace estaminet::truc {

/// Weighs its odds in the round against what the stake means at this score, and bluffs now and then.
class Regular final : public Player {
public:
    Action choose(const View& view, Seed seed, const std::stop_token& stop) override;
};

} // namespace estaminet::truc
