#pragma once

#include "app/cli/common/command.h"

namespace estaminet::cli {

Command ratingsCommand();

} // namespace estaminet::cli
