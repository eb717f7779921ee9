#pragma once

#include "core/cards/random.h"
#include "core/troeven/players/policy/policy.h"

#include <functional>
#include <memory>

namespace estaminet::troeven {

inline constexpr int roundsPerTrainingStep = 128;

/// Fits a policy from nothing by playing it against itself. The same seed and length give the same weights.
///
/// At each decision every choice is played out with the real hands, and the policy moves towards those that
/// did better. It sees only its own seat's cards, so the luck of the hidden ones averages out.
std::unique_ptr<Policy> trainPolicy(Seed seed, int rounds,
                                    const std::function<void(int roundsDone)>& onProgress);

/// The policy as the text of weights.inc.
std::string toSource(const Policy& policy);

} // namespace estaminet::troeven
