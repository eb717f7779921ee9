#pragma once

#include "ui/scene/scene.h"

namespace estaminet::ui {

/// How one card of a scene comes from the scene before it.
struct Flight {
    Spot from;
    Face fromFace;
    bool changesPile = false;
    qreal departure = 0; ///< Fractions of the beat's motion.
    qreal arrival = 1;
};

/// A flight for each card of `after`. Cards are followed by their faces, then by their places in their
/// piles; those still left over come from the top of what has gone.
std::vector<Flight> planFlights(const std::vector<PlacedCard>& before, const std::vector<PlacedCard>& after,
                                qreal stagger);

Pose poseOf(const Spot& spot, const Metrics& metrics);
qreal pictureScaleAt(const Spot& spot, const Metrics& metrics);
/// `progress` runs from 0 to 1 over the beat's motion. `nudge` is how far the person has moved the card, in
/// units.
Sprite spriteAt(const Flight& flight, const PlacedCard& card, QPointF nudge, qreal progress,
                const Metrics& metrics);

} // namespace estaminet::ui
