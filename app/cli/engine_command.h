#pragma once

#include "app/cli/command.h"

namespace estaminet::cli {

Command engineCommand();

} // namespace estaminet::cli
