#pragma once

#include "app/cli/command.h"

#include <vector>

namespace estaminet::cli {

std::vector<Command> reviewCommands();

} // namespace estaminet::cli
