#include "app/cli/arena_match.h"
#include "app/cli/commands.h"
#include "app/cli/common/options.h"

namespace estaminet::cli {
namespace {

int runArena(const QCommandLineParser& parser)
{
    MatchHeading heading = headingFrom(parser);
    heading.players = {textOption(parser, "player"), textOption(parser, "against")};
    heading.partners = {parser.value("partner").toStdString(), parser.value("against-partner").toStdString()};
    heading.wholeGames = heading.wholeGames || parser.isSet("whole-games");
    return printReport([&] {
        const arena::Report report = playMatch(heading, parser);
        return parser.isSet("json") ? reportAsJson(heading, report) : reportAsText(heading, report);
    });
}

} // namespace

Command arenaCommand()
{
    const QList<QCommandLineOption> own{
        {"player", "The player whose result is reported. " + playersOfEachGame(), "name"},
        {"against", "Its opponent.", "name"},
        {"partner", "The player's partner (the player itself).", "name"},
        {"against-partner", "The opponent's partner (the opponent itself).", "name"},
        {"whole-games", "Count games won, also in a game that is otherwise measured by the round."},
        {"json", "Print the report as one JSON object."}};
    return {"arena", "Play two computer players against each other on duplicate deals.",
            matchOptions(1000) + own, runArena};
}

} // namespace estaminet::cli
