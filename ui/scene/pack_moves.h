#pragma once

#include "ui/scene/scene.h"

namespace estaminet::ui {

// What hands do with a pack. `squared` is a scene whose only cards are the whole pack.

/// Gathers the cards from wherever they lie, splits them and riffles them together.
Beats shuffleBeats(const Scene& squared);
/// Lifts the top of the pack aside and puts the rest on it.
Beats cutBeats(const Scene& squared);

} // namespace estaminet::ui
