#include "core/training/rating.h"

#include <algorithm>
#include <cmath>

namespace estaminet::training {

double accuracyOf(const coach::Verdict& verdict, const coach::Thresholds& thresholds)
{
    return 1 - std::min(verdict.loss / thresholds.blunder, 1.0);
}

Quality& Quality::operator+=(const Quality& more)
{
    decisions += more.decisions;
    sum += more.sum;
    squares += more.squares;
    return *this;
}

std::optional<Rating> RatingScale::rate(const Quality& quality) const
{
    if (quality.decisions == 0)
        return std::nullopt;
    // One imagined blunder and one perfect move keep a few equal decisions from looking certain.
    Quality widened = quality;
    widened.add(0);
    widened.add(1);
    const double variance = widened.squares / widened.decisions - std::pow(widened.accuracy(), 2);
    const double error = std::hypot(slope * std::sqrt(variance / quality.decisions), styleError);
    const auto value = static_cast<int>(std::lround(atPerfection - slope * (1 - quality.accuracy())));
    return Rating{std::clamp(value, 0, highest), static_cast<int>(std::lround(1.96 * error)),
                  quality.decisions};
}

} // namespace estaminet::training
