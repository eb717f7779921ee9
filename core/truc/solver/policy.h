#pragma once

#include "core/truc/view.h"

#include <functional>

namespace estaminet::truc {

struct Weighted {
    Action action;
    double probability = 0;

    friend bool operator==(const Weighted&, const Weighted&) = default;
};

/// The actions that a player may take, with probabilities that add up to 1: at most its cards and two
/// requests.
using Policy = BoundedList<Weighted, handSize + 2>;

/// A way to play, for a view whose seat is to act.
using PolicyFunction = std::function<Policy(const View&)>;

inline Policy surely(const Action& action)
{
    Policy policy;
    policy.append({action, 1});
    return policy;
}

} // namespace estaminet::truc
