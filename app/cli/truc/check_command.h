#pragma once

#include "app/cli/command.h"

namespace estaminet::cli {

Command trucCheckCommand();

} // namespace estaminet::cli
