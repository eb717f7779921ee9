#pragma once

#include "ui/scene/scene.h"

// Where things lie on any table, as pure functions.
namespace estaminet::ui::layout {

inline constexpr qreal ownCardScale = 1.2;
inline constexpr qreal otherCardScale = 0.64;

Spot plate(Compass seat);
/// A place for what the seat says.
Speech speech(Compass seat, const QString& text, const QString& speaker);
/// A place for table talk, clear of a notice and its choices.
Speech talk(Compass seat, const QString& text, const QString& speaker);

/// Lays a hand out with room for `room` cards: as a fan, or upright if it is another seat's and open.
/// The viewer's cards become buttons.
void addHand(Scene& scene, Compass seat, const std::vector<Face>& faces, int room);
/// Face-down cards, squared up.
void addStack(Scene& scene, Pile pile, const Spot& spot, int count);
Spot inStack(const Spot& stack, int index);

} // namespace estaminet::ui::layout
