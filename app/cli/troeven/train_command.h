#pragma once

#include "app/cli/command.h"

namespace estaminet::cli {

Command trainTroevenCommand();

} // namespace estaminet::cli
