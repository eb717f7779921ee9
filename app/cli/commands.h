#pragma once

#include "app/cli/common/command.h"

// The commands that serve every game. A game's own are in its parts.h.
namespace estaminet::cli {

Command reviewCommand();
Command rateCommand();
Command arenaCommand();
Command ratingsCommand();
Command puzzlesCommand();
Command drawCommand();

} // namespace estaminet::cli
