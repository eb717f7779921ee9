#pragma once

#include "app/cli/common/command.h"

namespace estaminet::cli {

Command trucCheckCommand();

} // namespace estaminet::cli
