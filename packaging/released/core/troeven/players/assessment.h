#pragma once

#include "core/cards/random.h"
#include "core/troeven/view.h"

#include <functional>
#include <stop_token>

namespace estaminet::troeven {

/// What one action is expected to bring the side that takes it.
struct Assessment {
    Action action;
    double lines = 0;  ///< The round's swing in the two scores, under the house rules in force.
    double points = 0; ///< Card points at the end of the round.
};

/// Ends the sampling early. It is shown the figures so far, and the usual standard error of a gap in lines.
using IsClear = std::function<bool(const std::vector<Assessment>& soFar, double error)>;

/// Every legal action of a view as the master sees it, most lines first: the matter for a hint or a review.
/// All are tried in the same deals, so their differences are surer than the values themselves. The same view
/// and seed give the same figures; a stop makes them rougher.
std::vector<Assessment> assess(const View& view, Seed seed, const std::stop_token& stop = {},
                               const IsClear& isClear = {});

} // namespace estaminet::troeven
