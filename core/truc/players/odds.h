#pragma once

#include "core/truc/view.h"

namespace estaminet::truc {

/// The share of the opponent's possible hands that the seat beats when both play their cards as if face up.
/// A void round counts half.
double roundOdds(const View& view);

/// The same once the seat, which must be next to play, has played this card.
double roundOddsAfter(const View& view, Card card);

/// Whether even the strongest unseen cards cannot take the round from the seat.
bool cannotLose(const View& view);

/// Whether even the weakest unseen cards keep the seat from taking the round.
bool cannotWin(const View& view);

/// Whether the opponent can tell from the table alone that the seat cannot take the round.
bool plainlyCannotWin(const View& view);

} // namespace estaminet::truc
