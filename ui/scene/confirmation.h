#pragma once

#include "ui/scene/scene.h"

namespace estaminet::ui {

/// The scene that asks a choice's warning, and offers nothing but Decline and Agree, in that order.
Scene confirmationOf(Scene scene, const Choice& choice);

} // namespace estaminet::ui
