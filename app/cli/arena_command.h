#pragma once

#include "app/cli/common/command.h"

namespace estaminet::cli {

Command arenaCommand();

} // namespace estaminet::cli
