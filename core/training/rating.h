#pragma once

#include "core/coach/verdict.h"

#include <optional>

namespace estaminet::training {

/// 1 for a move that loses nothing, down to 0 for a blunder. The floor keeps one big stake from deciding all.
double accuracyOf(const coach::Verdict& verdict, const coach::Thresholds& thresholds);

/// The accuracies of some decisions, summed so that games can be added up.
struct Quality {
    int decisions = 0;
    double sum = 0;
    double squares = 0;

    void add(double accuracy) { *this += {1, accuracy, accuracy * accuracy}; }
    Quality& operator+=(const Quality& more);
    /// The mean. There must be a decision.
    double accuracy() const { return sum / decisions; }
};

struct Rating {
    int value = 0;
    int margin = 0; ///< Half the 95% interval.
    int decisions = 0;
};

/// A line from accuracy to the ladder's ratings, as tests/bench/rating_survey.cpp fits it.
struct RatingScale {
    double atPerfection = 0;
    double slope = 0;
    double styleError = 0; ///< How far the levels lie from the line, which no number of games lessens.
    int highest = 0;       ///< The top of the ladder: nothing is known of better play.

    /// Nothing without a decision.
    std::optional<Rating> rate(const Quality& quality) const;
};

} // namespace estaminet::training
