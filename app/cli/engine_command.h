#pragma once

#include "app/cli/common/command.h"

namespace estaminet::cli {

Command engineCommand();

} // namespace estaminet::cli
