#include "app/cli/commands.h"
#include "app/cli/common/options.h"
#include "app/cli/games.h"
#include "core/evening/draw.h"

#include <nlohmann/json.hpp>

#include <iostream>

namespace estaminet::cli {
namespace {

evening::Evening eveningToDraw(const QCommandLineParser& parser)
{
    const std::string game = textOption(parser, "game");
    const auto scoring = withGame(plainSpelling(game), [](auto rules) { return &scoringOf(rules); });
    if (!scoring)
        throw UsageError(unknownGame(game).cause);
    textOption(parser, "people");
    const int people = countOption(parser, "people", evening::fewestPeople, evening::mostPeople);
    const bool isFixed = parser.isSet("fixed");
    if (isFixed && (!(*scoring)->hasPartners() || people % 2 != 0))
        throw UsageError("--fixed needs a game with partners and an even number of people");
    return {.scoring = *scoring,
            .partners = isFixed ? evening::Partners::Fixed : evening::Partners::Drawn,
            .seed = Seed{seedOption(parser)},
            .people = std::vector<evening::Guest>(people)};
}

std::string drawAsJson(const evening::Evening& drawn)
{
    nlohmann::ordered_json games = nlohmann::ordered_json::array();
    for (const evening::EveningGame& game : drawn.games) {
        std::vector<std::vector<evening::Who>> tables;
        tables.reserve(game.tables.size());
        for (const evening::Table& table : game.tables)
            tables.push_back(table.seats);
        games.push_back({{"tables", tables}, {"out", game.out}});
    }
    return nlohmann::ordered_json{{"games", games}}.dump() + '\n';
}

std::string numbersJoined(const std::vector<evening::Who>& people, const std::string& between)
{
    std::string text;
    for (const evening::Who who : people)
        text.append(text.empty() ? "" : between).append(std::to_string(who));
    return text;
}

std::string drawAsText(const evening::Evening& drawn)
{
    std::string text;
    for (int number = 0; const evening::EveningGame& game : drawn.games) {
        text += "Game " + std::to_string(++number) + '\n';
        for (int place = 0; const evening::Table& table : game.tables)
            text += "  table " + std::to_string(++place) + ": " +
                    numbersJoined(table.peopleOn(Side::Even), " and ") + " against " +
                    numbersJoined(table.peopleOn(Side::Odd), " and ") + '\n';
        if (!game.out.empty())
            text += "  sitting out: " + numbersJoined(game.out, ", ") + '\n';
    }
    return text;
}

int runDraw(const QCommandLineParser& parser)
{
    evening::Evening drawn = eveningToDraw(parser);
    textOption(parser, "games");
    for (int left = countOption(parser, "games", 1, evening::mostGames); left > 0; --left)
        drawGame(drawn);
    std::cout << (parser.isSet("json") ? drawAsJson(drawn) : drawAsText(drawn));
    return EXIT_SUCCESS;
}

} // namespace

Command drawCommand()
{
    return {"draw",
            "Draw the tables for a card evening.",
            {{"game", "The game that is played.", "name"},
             {"people", "How many take part, from 4 to 200. They count from 0.", "count"},
             {"games", "How many games to draw, up to 50.", "count"},
             {"fixed", "Keep 0 and 1 as partners, 2 and 3, and so on."},
             {"seed", "The same seed gives the same draw (1).", "number", "1"},
             {"json", "Print JSON."}},
            runDraw};
}

} // namespace estaminet::cli
