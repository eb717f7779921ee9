#include "app/launch.h"

#include "core/games.h"

#include <QCommandLineParser>

#include <iostream>

namespace estaminet::app {
namespace {

[[noreturn]] void refuse(const std::string& cause)
{
    std::cerr << "estaminet: " << cause << "; see --help\n";
    std::exit(EXIT_FAILURE);
}

} // namespace

Launch Launch::fromCommandLine(int argc, char** argv)
{
    const QCoreApplication reader(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("A card table for Le Truc and Troeven.");
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    const QCommandLineOption help({"h", "help"}, "Show this help.");
    const QCommandLineOption game("game", "Go straight to that game, and continue it if it is unfinished.",
                                  "truc|troeven");
    const QCommandLineOption number("number", "Play the game with this number, which fixes all its cards.",
                                    "N");
    parser.addOptions({help, game, number});
    parser.addVersionOption();
    // QApplication takes these itself.
    for (const char* const name : {"platform", "platformtheme", "style", "session"}) {
        QCommandLineOption option(name, {}, "value");
        option.setFlags(QCommandLineOption::HiddenFromHelp);
        parser.addOption(option);
    }
    parser.addPositionalArgument("file", "An .estaminet file to open.", "[file]");
    parser.process(reader);
    if (parser.isSet(help))
        parser.showHelp();

    Launch launch{parser.value(game).toLower().toStdString(),
                  GameNumber::parse(parser.value(number).toStdString()),
                  parser.positionalArguments().value(0)};
    if (parser.isSet(game) && !withGame(launch.game, [](auto) { return true; }))
        refuse(unknownGame(launch.game).message());
    if (parser.isSet(number) && !launch.number)
        refuse("--number must be a whole number from 0 to 2^64 - 1, not " +
               excerpt(parser.value(number).toStdString()));
    if (parser.positionalArguments().size() > 1)
        refuse("only one file can be opened at a time");
    if (!launch.file.isEmpty() && (parser.isSet(game) || parser.isSet(number)))
        refuse("a file has its own game and number, so it cannot go with --game or --number");
    return launch;
}

} // namespace estaminet::app
