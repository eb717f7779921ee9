#pragma once

#include "ui/scene/scene.h"

#include <map>

namespace estaminet::ui {

/// A move to point at, and a few words about it.
struct Hint {
    std::string action; ///< In the record's spelling; empty to point at nothing.
    QString words;
};

/// The scene with the hint's card ringed or its button lit, so that Enter plays it.
Scene withHint(Scene scene, const Hint& hint);

/// By the action's spelling.
using MoveNotes = std::map<std::string, MoveNote>;

/// The scene with the notes on their choices, and on their cards in any hand that shows.
Scene withNotes(Scene scene, const MoveNotes& notes);

} // namespace estaminet::ui
