#include "app/cli/commands.h"
#include "app/cli/common/options.h"
#include "app/cli/common/progress_bar.h"
#include "app/cli/common/record_input.h"
#include "app/cli/games.h"
#include "core/base/parallel.h"
#include "core/base/words.h"
#include "core/coach/judging.h"
#include "core/history/game_summary.h"
#include "core/training/puzzle_search.h"

#include <QJsonDocument>

#include <nlohmann/json.hpp>

#include <iostream>

namespace estaminet::cli {
namespace {

Result<SavedGame, std::string> readGameToRate(const QString& path)
{
    const auto record = readRecordFile(path);
    if (!record)
        return record.error().message();
    auto game = savedGameFrom(*record, GameNumber(0));
    if (!game)
        return game.error().error.message();
    const coach::Company company = *companyIn(*record);
    for (int seat = 0; seat < game->type->seatCount; ++seat)
        game->seats[seat].level = company.at(seatAt(seat));
    return *game;
}

/// The oldest game counts where several were dealt the same cards.
std::optional<training::Rating> rateSeat(std::vector<SavedGame> games, Seat seat)
{
    std::ranges::stable_sort(games, {}, &SavedGame::started);
    ProgressBar bar(static_cast<int>(games.size()));
    training::Quality quality;
    std::map<DealId, std::set<int>> shown;
    for (int done = 0; const SavedGame& game : games) {
        const std::set<int> repeated = showAgain(shown[dealOf(game)], roundsFirstShown(game));
        std::vector<coach::Verdict> verdicts;
        quality += countedPlay(withRoundsRepeated(game, repeated), seat, verdicts, coach::usualThreadCount())
                       ->performance.quality;
        bar.show(++done);
    }
    return games.front().type->training->scale.rate(quality);
}

int rate(const QCommandLineParser& parser)
{
    std::vector<SavedGame> games;
    for (const QString& path : parser.positionalArguments().mid(1)) {
        auto game = readGameToRate(path);
        if (game && !games.empty() && game->record.game != games.front().record.game)
            game =
                "it is a game of " + game->record.game + ", but the first is of " + games.front().record.game;
        if (!game) {
            std::cerr << "estaminet-cli: " << path.toStdString() << ": " << game.error() << '\n';
            return EXIT_FAILURE;
        }
        games.push_back(std::move(*game));
    }
    const std::string& name = games.front().record.game;
    const Seat seat = seatAt(countOption(parser, "seat", 0, games.front().type->seatCount - 1));
    const auto rating = rateSeat(games, seat);
    if (!rating) {
        std::cerr << "estaminet-cli: seat " << indexOf(seat)
                  << " made no choice without a hint or an undo, on new cards\n";
        return EXIT_FAILURE;
    }
    if (parser.isSet("json")) {
        std::cout << nlohmann::ordered_json{{"game", name},
                                            {"rating", rating->value},
                                            {"margin", rating->margin},
                                            {"decisions", rating->decisions}}
                  << '\n';
    } else {
        std::cout << name << ", seat " << indexOf(seat) << ": " << rating->value << " +/- " << rating->margin
                  << " (decisions: " << rating->decisions << ")\n";
    }
    return EXIT_SUCCESS;
}

template <training::TrainedRules Rules>
int printPuzzles(int games)
{
    constexpr int mostOfOneKind = 15;
    std::vector<std::vector<training::Puzzle>> found(games);
    inParallel(found.size(), coach::usualThreadCount(),
               [&found](std::size_t at) { found[at] = training::puzzlesIn<Rules>(GameNumber(at + 1)); });
    std::map<std::pair<training::Leak, training::Difficulty>, int> counts;
    for (const auto& puzzles : found) {
        for (const training::Puzzle& puzzle : puzzles) {
            if (++counts[{puzzle.leak, puzzle.difficulty}] <= mostOfOneKind)
                std::cout << writePuzzle(puzzle) << '\n';
        }
    }
    return EXIT_SUCCESS;
}

int findPuzzles(const QCommandLineParser& parser)
{
    const std::string name = textOption(parser, "game");
    const int games = countOption(parser, "games", 1, 10'000);
    if (const auto status = withGame(name, [&]<class Rules>(Rules) { return printPuzzles<Rules>(games); }))
        return *status;
    throw UsageError(unknownGame(name).message());
}

} // namespace

Command rateCommand()
{
    return {"rate",
            "Rate one seat by its decisions in saved games of one kind.",
            {{"json", "Print the rating as JSON."}, {"seat", "The seat, counted from 0.", "N", "0"}},
            rate,
            "FILE..."};
}

Command puzzlesCommand()
{
    return {"puzzles",
            "Find puzzles in the masters' play, and print a record for each.",
            {{"game", "Which game.", "NAME"}, {"games", "Search the games with numbers 1 to N.", "N", "10"}},
            findPuzzles};
}

} // namespace estaminet::cli
