#include "core/training/rating.h"

#include <algorithm>
#include <cmath>

namespace estaminet::training {

void Quality::add(const coach::Verdict& verdict, const coach::Thresholds& thresholds,
                  double weightAmongMasters)
{
    const bool isAmongMasters =
        std::ranges::all_of(verdict.moves, [](const auto& move) { return move.value == move.sound; });
    // The ceiling keeps one big stake from deciding all.
    const double blunders = std::min(verdict.loss / thresholds.blunder, 1.0);
    const double mark = 1 - blunders * (isAmongMasters ? weightAmongMasters : 1);
    const int matters = verdict.mattered ? 1 : 0;
    *this += {1, mark, mark * mark, matters, verdict.grade == coach::Grade::Good ? matters : 0};
}

Quality& Quality::operator+=(const Quality& more)
{
    decisions += more.decisions;
    sum += more.sum;
    squares += more.squares;
    mattered += more.mattered;
    madeWell += more.madeWell;
    return *this;
}

std::optional<Rating> RatingScale::rate(const Quality& quality) const
{
    if (quality.decisions == 0)
        return std::nullopt;
    // One imagined blunder and one perfect move keep a few equal decisions from looking certain.
    Quality widened = quality;
    widened += {.decisions = 2, .sum = 1, .squares = 1};
    const double variance = widened.squares / widened.decisions - std::pow(widened.meanMark(), 2);
    const double error = std::hypot(slope * std::sqrt(variance / quality.decisions), styleError);
    const auto value = static_cast<int>(std::lround(atPerfection - slope * (1 - quality.meanMark())));
    return Rating{std::clamp(value, 0, highest), static_cast<int>(std::lround(1.96 * error)),
                  quality.decisions};
}

} // namespace estaminet::training
