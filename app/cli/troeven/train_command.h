#pragma once

#include "app/cli/common/command.h"

namespace estaminet::cli {

Command trainTroevenCommand();

} // namespace estaminet::cli
