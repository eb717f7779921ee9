#include "app/cli/training_commands.h"

#include "app/cli/common/options.h"
#include "app/cli/common/progress_bar.h"
#include "app/cli/common/record_input.h"
#include "app/cli/games.h"
#include "app/io/aid_keys.h"
#include "core/base/parallel.h"
#include "core/base/words.h"
#include "core/coach/judging.h"
#include "core/training/performance.h"
#include "core/training/puzzle_search.h"

#include <QJsonDocument>

#include <nlohmann/json.hpp>

#include <iostream>

namespace estaminet::cli {
namespace {

struct GameToRate {
    Record record;
    coach::Outline outline;
    Aid aid;
};

Result<GameToRate, std::string> readGameToRate(const QString& path)
{
    const auto record = readRecordFile(path);
    if (!record)
        return record.error().message();
    const auto outline = coach::outlineOf(*record);
    if (!outline)
        return outline.error().message();
    QJsonObject own;
    for (const auto& [key, value] : record->extras) {
        if (plainSpelling(key) == "estaminet")
            own = QJsonDocument::fromJson(QByteArray::fromStdString(value)).object();
    }
    if (const auto aid = io::aidIn(own, *record))
        return GameToRate{*record, *outline, *aid};
    return std::string("\"aided\" must be a list of stretches, each of four whole numbers");
}

template <training::TrainedRules Rules>
std::optional<training::Rating> rateSeat(const std::vector<GameToRate>& games, Seat seat)
{
    ProgressBar bar(static_cast<int>(games.size()));
    training::Quality quality;
    for (int done = 0; const GameToRate& game : games) {
        coach::Review review(game.outline, seat);
        coach::judge(game.record, review.pending(), coach::usualThreadCount(),
                     [&review](const coach::Verdict& verdict) { review.add(verdict); });
        quality += training::performanceBy<Rules>(game.record, review, game.aid).quality;
        bar.show(++done);
    }
    return ratingScaleOf(Rules{}).rate(quality);
}

int rate(const QCommandLineParser& parser)
{
    std::vector<GameToRate> games;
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
    const Seat seat = seatAt(countOption(parser, "seat", 0, games.front().outline.seatCount - 1));
    const auto rating = *withGame(name, [&]<class Rules>(Rules) { return rateSeat<Rules>(games, seat); });
    if (!rating) {
        std::cerr << "estaminet-cli: seat " << indexOf(seat) << " made no choice without a hint or an undo\n";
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
