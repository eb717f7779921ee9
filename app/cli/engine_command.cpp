#include "app/cli/engine_command.h"

#include "app/cli/engine.h"

#include <iostream>

namespace estaminet::cli {

Command engineCommand()
{
    return {
        "engine", "Answer JSON requests about game records, one a line.", {}, [](const QCommandLineParser&) {
            std::ios::sync_with_stdio(false);
            Engine().serve(std::cin, std::cout);
            return EXIT_SUCCESS;
        }};
}

} // namespace estaminet::cli
