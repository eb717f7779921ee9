#include "app/cli/commands.h"
#include "app/cli/common/options.h"
#include "app/cli/engine.h"
#include "app/cli/games.h"
#include "app/io/console.h"

#include <QCoreApplication>

#include <algorithm>
#include <iostream>

using namespace estaminet::cli;

namespace {

Command engineCommand()
{
    return {
        "engine", "Answer JSON requests about game records, one a line.", {}, [](const QCommandLineParser&) {
            std::ios::sync_with_stdio(false);
            Engine().serve(std::cin, std::cout);
            return EXIT_SUCCESS;
        }};
}

std::vector<Command> allCommands()
{
    std::vector<Command> commands{engineCommand(),  reviewCommand(),  rateCommand(), arenaCommand(),
                                  ratingsCommand(), puzzlesCommand(), drawCommand()};
    estaminet::forEachGame(
        [&](auto rules) { std::ranges::copy(ownCommands(rules), std::back_inserter(commands)); });
    return commands;
}

QString overview(const std::vector<Command>& commands)
{
    QString text = "Estaminet's card games without a window.\n\nCommands:";
    for (const Command& command : commands)
        text += "\n  " + command.name.leftJustified(16) + command.summary;
    return text;
}

int refuse(const QString& cause)
{
    std::cerr << "estaminet-cli: " << cause.toStdString() << "; see --help\n";
    return EXIT_FAILURE;
}

} // namespace

int main(int argc, char* argv[])
{
    estaminet::io::useStandardStreams();
    estaminet::io::failOnLostOutput();
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(ESTAMINET_VERSION);
    const std::vector<Command> commands = allCommands();
    const QStringList arguments = QCoreApplication::arguments();

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    const auto command = std::ranges::find(commands, arguments.value(1), &Command::name);
    if (command == commands.end()) {
        parser.setApplicationDescription(overview(commands));
        parser.addPositionalArgument("command", "One of the commands above; each has its own --help.");
        parser.process(arguments);
        return refuse(arguments.size() > 1 ? "unknown command \"" + arguments[1] + '"'
                                           : "a command is needed");
    }

    parser.setApplicationDescription(command->summary);
    parser.addPositionalArgument(command->name, "This command.");
    if (!command->operand.isEmpty())
        parser.addPositionalArgument(command->operand, "What to work on.");
    parser.addOptions(command->options);
    parser.process(arguments);
    const qsizetype expected = command->operand.isEmpty() ? 1 : 2;
    if (parser.positionalArguments().size() < expected)
        return refuse(command->operand + " is needed");
    if (parser.positionalArguments().size() > expected && !command->operand.endsWith("..."))
        return refuse("unexpected argument \"" + parser.positionalArguments().at(expected) + '"');
    try {
        return command->run(parser);
    } catch (const UsageError& error) {
        return refuse(error.what());
    }
}
