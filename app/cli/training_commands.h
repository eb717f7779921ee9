#pragma once

#include "app/cli/common/command.h"

namespace estaminet::cli {

Command rateCommand();
Command puzzlesCommand();

} // namespace estaminet::cli
