#pragma once

#include "core/coach/review.h"

namespace estaminet::coach {

struct TurningPoint {
    int round = 0;
    double before = 0; ///< The reviewed seat's chance to win the game.
    double after = 0;
};

/// The round of a finished game that did most for its winners. The last counts only if they came to it
/// behind, since the winning round always takes the chance to certainty.
std::optional<TurningPoint> turningPointOf(const Review& review);

/// One of the few things that a game turned on, for the reviewed seat: a mistake, or else a whole round.
struct Chapter {
    /// Where to look: the mistake, or the seat's first choice of the round. Without one, the round's end.
    Moment at;
    double before = 0; ///< The chance to win the game.
    double after = 0;
    std::optional<Verdict> mistake{};
};

/// Up to three chapters in order of play, each of another round. They hold the costliest mistake and, in a
/// finished game, the round of turningPointOf(). The rest go by what they did to the chance, mistakes first.
std::vector<Chapter> storyOf(const Review& review);

/// The seat's first mistake in a round, or else its first choice. Empty while that is not yet known, and
/// where the seat had no choice.
std::optional<Moment> entryTo(int round, const Review& review);

} // namespace estaminet::coach
