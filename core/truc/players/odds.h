#pragma once

#include "core/truc/view.h"

namespace estaminet::truc {

/// The share of the opponent's possible hands that the seat beats when both play their cards as if face up.
/// A void round counts half.
double roundOdds(const View& view);

/// The same once the seat, which must be next to play, has played this card.
double roundOddsAfter(const View& view, Card card);

} // namespace estaminet::truc
