#pragma once

#include "app/cli/command.h"

namespace estaminet::cli {

Command arenaCommand();

} // namespace estaminet::cli
