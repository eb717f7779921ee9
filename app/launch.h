#pragma once

#include "core/game/game_number.h"

#include <QCoreApplication>

namespace estaminet::app {

/// What the command line asks for.
struct Launch {
    std::string game;
    std::optional<GameNumber> number;
    QString file;

    /// Exits for --help, --version and anything wrong. It needs no display.
    static Launch fromCommandLine(int argc, char** argv);
};

} // namespace estaminet::app
