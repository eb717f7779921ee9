#pragma once

#include "app/cli/command.h"

namespace estaminet::cli {

Command reviewCommand();

} // namespace estaminet::cli
