#include "app/cli/truc/commands.h"

#include "app/cli/truc/check_command.h"
#include "app/cli/truc/solve_command.h"

namespace estaminet::cli {

std::vector<Command> trucCommands()
{
    return {trucSolveCommand(), trucCheckCommand()};
}

} // namespace estaminet::cli
