#pragma once

#include "app/cli/common/command.h"

namespace estaminet::cli {

Command trucSolveCommand();

} // namespace estaminet::cli
