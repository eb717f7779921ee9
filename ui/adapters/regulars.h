#pragma once

#include "core/game/level.h"

#include <QCoreApplication>

namespace estaminet::ui {

/// The character who plays at a level, in the person's language.
struct Regular {
    QString trade;
    QString greeting;
    QString whenGlad;
    QString whenSour;

    static Regular at(Level level);

    Q_DECLARE_TR_FUNCTIONS(Regular)
};

} // namespace estaminet::ui
