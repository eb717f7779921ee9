#pragma once

#include "core/training/trained_rules.h"
#include "core/truc/coach/coach.h"

namespace estaminet::truc {

/// Puzzles store these numbers.
enum class LeakKind : std::uint8_t { MissedRaise, WrongRaise, WrongAccept, WrongRefusal, CardOrder, Redeal };
/// Asking with cards that lose to most hands, and taking a request.
enum class TendencyKind : std::uint8_t { Bluffing, Accepting };

training::Leak leakOf(const View& view, const Action& played, const Action& best);
std::optional<training::Tendency> tendencyAt(const View& view);
bool showsTendency(const Action& action);
training::RatingScale ratingScaleOf(Rules);

static_assert(training::TrainedRules<Rules> && training::WithTendencies<Rules>);

} // namespace estaminet::truc
