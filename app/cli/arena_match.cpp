#include "app/cli/arena_match.h"

#include "app/cli/arena_program.h"
#include "app/cli/common/options.h"
#include "app/cli/common/progress_bar.h"
#include "app/cli/games.h"
#include "core/arena/match.h"

#include <QThread>

#include <ctime>
#include <iostream>

namespace estaminet::cli {
namespace {

constexpr int mostPairs = 100'000'000;
constexpr int mostThreads = 1024;
constexpr int mostGamesRemembered = 1000;
constexpr int longestMoveLimit = 86'400;

/// The thread's own processor time where the system tells it, so that a busy machine does not count.
arena::Duration threadTime()
{
#ifdef CLOCK_THREAD_CPUTIME_ID
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
#else
    return std::chrono::steady_clock::now().time_since_epoch();
#endif
}

RuleValue ruleValue(const QString& text)
{
    if (text == "true" || text == "false")
        return text == "true";
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    return isNumber ? RuleValue(number) : RuleValue(text.toStdString());
}

RuleValues chosenRules(const QCommandLineParser& parser, std::span<const HouseRule> offered)
{
    RuleValues rules;
    for (const QString& setting : parser.values("rule")) {
        if (!setting.contains('='))
            throw UsageError("--rule must be written NAME=VALUE, not " + excerpt(setting.toStdString()));
        rules[setting.section('=', 0, 0).toStdString()] = ruleValue(setting.section('=', 1));
    }
    if (const auto error = checkRules(rules, offered))
        throw UsageError(error->message());
    return rules;
}

template <GameRules Rules>
std::string namesIn(const arena::Field<Rules>& field)
{
    std::string names;
    for (const auto& entrant : field.entrants)
        names.append(names.empty() ? "" : ", ").append(entrant.name);
    return names;
}

/// "LEVEL@COMMAND" is an outside program.
template <GameRules Rules>
arena::Entrant<Rules> entrantNamed(const std::string& name, std::chrono::seconds moveLimit = {})
{
    if (const QString text = QString::fromStdString(name); text.contains('@')) {
        const QString level = text.section('@', 0, 0).trimmed();
        const QStringList command = QProcess::splitCommand(text.section('@', 1));
        if (level.isEmpty() || command.isEmpty())
            throw UsageError("an outside program must be written LEVEL@COMMAND, not " + excerpt(name));
        return {name, nullptr, [=] { return std::make_unique<OutsideProgram>(command, level, moveLimit); }};
    }
    const auto field = fieldOf(Rules{});
    const auto found = std::ranges::find(field.entrants, name, &arena::Entrant<Rules>::name);
    if (found == field.entrants.end())
        throw UsageError("unknown player " + excerpt(name) + ": " + std::string(Rules::name) + " has " +
                         namesIn(field));
    return *found;
}

template <GameRules Rules>
arena::Report playMatchOf(const MatchHeading& heading, const QCommandLineParser& parser)
{
    const std::chrono::seconds moveLimit(countOption(parser, "move-limit", 1, longestMoveLimit));
    arena::Match<Rules> match;
    for (const int player : {0, 1}) {
        match.players[player] = entrantNamed<Rules>(heading.players[player], moveLimit);
        if (heading.partners[player].empty())
            continue;
        if (Rules::seatCount == 2)
            throw UsageError(heading.game + " has no partners");
        match.partners[player] = entrantNamed<Rules>(heading.partners[player], moveLimit);
    }
    match.rules = heading.rules;
    match.seed = Seed{heading.seed};
    match.pairs = countOption(parser, "pairs", 2, mostPairs);
    match.threads = countOption(parser, "threads", 1, mostThreads);
    match.gamesRemembered = countOption(parser, "remember", 0, mostGamesRemembered);
    match.clock = threadTime;
    if (!heading.wholeGames)
        match.roundValue = fieldOf(Rules{}).roundValue;

    ProgressBar bar(match.pairs);
    match.onProgress = [&](const arena::Report& report) {
        bar.show(report.result.count(), resultText(heading, report.result));
    };
    return arena::play(match);
}

} // namespace

QList<QCommandLineOption> matchOptions(int pairs)
{
    QStringList games;
    forEachGame([&]<class Rules>(Rules) { games << QString::fromStdString(std::string(Rules::name)); });
    return {{"game", games.join(" or ") + '.', "name"},
            {"pairs", QString("How many deals to play twice, sides swapped (%1).").arg(pairs), "count",
             QString::number(pairs)},
            {"seed", "Fixes the packs and the players' chance (1).", "number", "1"},
            {"rule", "A house rule, such as kapot=true. May be repeated.", "name=value"},
            {"remember", "How many earlier games a player that learns remembers (5).", "count", "5"},
            {"move-limit", "How long an outside program may take for a move (10).", "seconds", "10"},
            {"threads", "How many threads play (one a core).", "count",
             QString::number(QThread::idealThreadCount())}};
}

MatchHeading headingFrom(const QCommandLineParser& parser)
{
    const std::string game = textOption(parser, "game");
    const auto heading = withGame(game, [&]<class Rules>(Rules rules) {
        return MatchHeading{.game = game,
                            .rules = chosenRules(parser, Rules::houseRules()),
                            .seed = seedOption(parser),
                            .wholeGames = !fieldOf(rules).roundValue};
    });
    if (!heading)
        throw UsageError(unknownGame(game).message());
    return *heading;
}

QString playersOfEachGame()
{
    std::string help = "LEVEL@COMMAND is an outside program that speaks the engine protocol.";
    forEachGame([&]<class Rules>(Rules rules) {
        help.append(" For ").append(Rules::name).append(": ").append(namesIn(fieldOf(rules))).append(".");
    });
    return QString::fromStdString(help);
}

void checkPlayer(const std::string& game, const std::string& name)
{
    withGame(game, [&]<class Rules>(Rules) { return entrantNamed<Rules>(name).name; });
}

arena::Report playMatch(const MatchHeading& heading, const QCommandLineParser& parser)
{
    return withGame(heading.game, [&]<class Rules>(Rules) { return playMatchOf<Rules>(heading, parser); })
        .value();
}

int printReport(const std::function<std::string()>& report)
{
    try {
        std::cout << report();
        return EXIT_SUCCESS;
    } catch (const arena::PlayerFault& fault) {
        std::cerr << "estaminet-cli: " << fault.what() << '\n';
        return EXIT_FAILURE;
    }
}

} // namespace estaminet::cli
