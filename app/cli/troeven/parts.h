#pragma once

#include "app/cli/troeven/reasons.h"
#include "app/cli/troeven/requests.h"
#include "app/cli/troeven/train_command.h"
#include "core/troeven/coach/leaks.h"
#include "core/troeven/players/entrants.h"

namespace estaminet::cli {

inline std::vector<Command> ownCommands(troeven::Rules /*game*/)
{
    return {trainTroevenCommand()};
}

} // namespace estaminet::cli
