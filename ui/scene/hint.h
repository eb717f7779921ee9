#pragma once

#include "ui/scene/scene.h"

#include <map>

namespace estaminet::ui {

/// The scene with that action's card ringed or its button lit, so that Enter plays it. An empty action points
/// at nothing.
Scene withHint(Scene scene, const std::string& action);

/// By the action's spelling.
using MoveNotes = std::map<std::string, MoveNote>;

/// The scene with the notes on their choices, and on their cards in any hand that shows.
Scene withNotes(Scene scene, const MoveNotes& notes);

} // namespace estaminet::ui
