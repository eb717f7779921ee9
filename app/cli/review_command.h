#pragma once

#include "app/cli/common/command.h"

namespace estaminet::cli {

Command reviewCommand();

} // namespace estaminet::cli
