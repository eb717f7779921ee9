#include "app/cli/truc/commands.h"

namespace estaminet::cli {

std::vector<Command> trucCommands()
{
    return {};
}

} // namespace estaminet::cli
