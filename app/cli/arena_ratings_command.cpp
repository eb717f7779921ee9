#include "app/cli/arena_match.h"
#include "app/cli/commands.h"
#include "app/cli/common/options.h"
#include "app/cli/common/reply.h"
#include "core/arena/ratings.h"
#include "core/games.h"

#include <QFile>

#include <nlohmann/json.hpp>

#include <cmath>
#include <numeric>

namespace estaminet::cli {
namespace {

constexpr int mostRatedPlayers = 100;

/// Who met whom, and how it went. The first player is the anchor.
struct Tournament {
    std::vector<std::string> players{std::string(toString(Level::Regular))};
    std::vector<arena::Meeting> meetings;

    int enter(const std::string& name)
    {
        const auto number = static_cast<int>(std::ranges::find(players, name) - players.begin());
        if (number == mostRatedPlayers)
            throw UsageError("at most " + std::to_string(mostRatedPlayers) + " players can be rated");
        if (number == std::ssize(players))
            players.push_back(name);
        return number;
    }
};

Tournament playRoundRobin(const QCommandLineParser& parser)
{
    MatchHeading heading = headingFrom(parser);
    heading.wholeGames = true;
    Tournament tournament;
    for (const QString& name : parser.values("player")) {
        checkPlayer(heading.game, name.toStdString());
        tournament.enter(name.toStdString());
    }
    if (!parser.isSet("player")) {
        const auto ladder = withGame(heading.game, []<class Rules>(Rules) { return ratedLevels<Rules>(); });
        for (const RatedLevel& rated : ladder.value())
            tournament.enter(std::string(toString(rated.level)));
    }
    for (int first = 0; first < std::ssize(tournament.players); ++first) {
        for (int second = 0; second < first; ++second) {
            heading.players = {tournament.players[first], tournament.players[second]};
            const arena::Estimate won = playMatch(heading, parser).result;
            tournament.meetings.push_back({first, second, 2 * won.count(), won.mean()});
        }
    }
    return tournament;
}

/// Enters one report of `arena --json`, and returns whether it is one of whole games of that game.
bool enterReport(Tournament& tournament, const Reply& report, const std::string& game)
{
    try {
        const Reply& players = report.at("players");
        const double pairs = report.at("pairs");
        const double share = report.at("mean");
        if (report.at("game") != game || report.at("measure") != "games won" ||
            players.at(0).contains("partner") || players.at(1).contains("partner") || pairs < 1 ||
            pairs > 1e9 || share < 0 || share > 1)
            return false;
        tournament.meetings.push_back({tournament.enter(players.at(0).at("name")),
                                       tournament.enter(players.at(1).at("name")),
                                       2 * static_cast<int>(pairs), share});
        return true;
    } catch (const Reply::exception&) {
        return false;
    }
}

Tournament readTournament(const QCommandLineParser& parser)
{
    constexpr qint64 largestFile = qint64{1} << 20;
    const std::string game = headingFrom(parser).game;
    const std::string path = textOption(parser, "results");
    QFile file(parser.value("results"));
    if (!file.open(QIODevice::ReadOnly))
        throw UsageError("cannot read " + path + ": " + file.errorString().toStdString());
    const QByteArray text = file.read(largestFile + 1);
    if (text.size() > largestFile)
        throw UsageError(path + " holds more than 1 MiB");

    Tournament tournament;
    const QByteArrayList lines = text.split('\n');
    const auto wrong = std::ranges::find_if(lines, [&](const QByteArray& line) {
        return !line.trimmed().isEmpty() &&
               !enterReport(tournament, Reply::parse(line.begin(), line.end(), nullptr, false), game);
    });
    if (wrong != lines.end())
        throw UsageError("line " + std::to_string(wrong - lines.begin() + 1) + " of " + path +
                         " is not what arena --json prints for whole games of " + game + " without partners");
    return tournament;
}

Reply ratingsAsJson(const Tournament& tournament)
{
    const auto ratings =
        arena::fitRatings(tournament.meetings, static_cast<int>(tournament.players.size()), 0);
    if (!ratings || tournament.meetings.empty())
        throw UsageError("the matches must link every player to " + tournament.players.front());
    std::vector<int> weakestFirst(ratings->size());
    std::iota(weakestFirst.begin(), weakestFirst.end(), 0);
    std::ranges::stable_sort(weakestFirst, {}, [&](int player) { return (*ratings)[player].lead; });

    Reply report{{"ratings", Reply::array()}, {"matches", Reply::array()}};
    for (const int player : weakestFirst)
        report["ratings"].push_back({{"name", tournament.players[player]},
                                     {"rating", regularRating + std::lround((*ratings)[player].lead)},
                                     {"margin", std::lround((*ratings)[player].margin)}});
    for (const auto& [first, second, games, share] : tournament.meetings)
        report["matches"].push_back(
            {{"player", tournament.players[first]},
             {"against", tournament.players[second]},
             {"games", games},
             {"won", share},
             {"expected", arena::expectedShare((*ratings)[first].lead - (*ratings)[second].lead)}});
    return report;
}

std::string ratingsAsText(const Reply& report)
{
    const auto word = [](const Reply& text) { return text.get_ref<const std::string&>().c_str(); };
    QString text;
    for (const Reply& rated : report["ratings"])
        text += QString::asprintf("%-10s %4d +/- %d\n", word(rated["name"]), rated["rating"].get<int>(),
                                  rated["margin"].get<int>());
    text += '\n';
    for (const Reply& match : report["matches"])
        text +=
            QString::asprintf("%s against %s: %.1f%% of %d games; the ratings expect %.1f%%\n",
                              word(match["player"]), word(match["against"]), 100 * match["won"].get<double>(),
                              match["games"].get<int>(), 100 * match["expected"].get<double>());
    return text.toStdString();
}

int runRatings(const QCommandLineParser& parser)
{
    return printReport([&] {
        const Reply report =
            ratingsAsJson(parser.isSet("results") ? readTournament(parser) : playRoundRobin(parser));
        return parser.isSet("json") ? report.dump() + '\n' : ratingsAsText(report);
    });
}

} // namespace

Command ratingsCommand()
{
    const QList<QCommandLineOption> own{
        {"player", "A player to rate beside regular. May be repeated (every level).", "name"},
        {"results", "Play nothing, and fit these lines from arena --json.", "file"},
        {"json", "Print the ratings as one JSON object."}};
    return {"ratings", "Fit Elo ratings to a round robin of computer players.", matchOptions(200) + own,
            runRatings};
}

} // namespace estaminet::cli
