#include "app/cli/review/commands.h"

namespace estaminet::cli {

std::vector<Command> reviewCommands()
{
    return {};
}

} // namespace estaminet::cli
