#pragma once

#include "ui/scene/scene.h"

namespace estaminet::ui {

/// A move to point at, and a few words about it.
struct Hint {
    std::string action; ///< In the record's spelling; empty to point at nothing.
    QString words;
};

/// The scene with the hint's card ringed or its button lit, so that Enter plays it.
Scene withHint(Scene scene, const Hint& hint);

} // namespace estaminet::ui
