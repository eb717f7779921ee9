#pragma once

#include "core/training/trained_rules.h"
#include "core/troeven/coach/coach.h"

namespace estaminet::troeven {

/// Puzzles store these numbers.
enum class LeakKind : std::uint8_t { Call, Lead, Trumping, GivingPoints, Discard };

training::Leak leakOf(const View& view, const Action& played, const Action& best);
training::RatingScale ratingScaleOf(Rules);

static_assert(training::TrainedRules<Rules>);

} // namespace estaminet::troeven
