#pragma once

#include "core/coach/verdict.h"

#include <optional>

namespace estaminet::training {

/// How well some decisions were made, summed so that games can be added up.
struct Quality {
    int decisions = 0;
    /// Of their marks, on which the rating rests: 1 for a move that loses nothing, down to 0 for a blunder.
    double sum = 0;
    double squares = 0;
    int mattered = 0;
    int madeWell = 0; ///< Of those that mattered.

    /// `weightAmongMasters` is that of the game's `RatingScale`.
    void add(const coach::Verdict& verdict, const coach::Thresholds& thresholds,
             double weightAmongMasters = 1);
    Quality& operator+=(const Quality& more);
    /// There must be a decision.
    double meanMark() const { return sum / decisions; }
    /// Near 1 for a master, and about a half for blind play; nothing if no choice mattered. The choices weigh
    /// alike, or the two or three dearest of a game would decide all.
    std::optional<double> accuracy() const
    {
        return mattered > 0 ? std::optional(1.0 * madeWell / mattered) : std::nullopt;
    }
};

struct Rating {
    int value = 0;
    int margin = 0; ///< Half the 95% interval.
    int decisions = 0;
};

/// A line from the mean mark to the ladder's ratings, as tests/bench/rating_survey.cpp fits it.
struct RatingScale {
    double atPerfection = 0;
    double slope = 0;
    double styleError = 0; ///< How far the levels lie from the line, which no number of games lessens.
    int highest = 0;       ///< The top of the ladder: nothing is known of better play.
    /// What a loss weighs at a table of masters. Elsewhere a move has two ways to be right, so less is found.
    double weightAmongMasters = 1;

    /// Nothing without a decision.
    std::optional<Rating> rate(const Quality& quality) const;
};

} // namespace estaminet::training
