#pragma once

#include "app/cli/command.h"

namespace estaminet::cli {

Command trucSolveCommand();

} // namespace estaminet::cli
