#include "app/cli/arena_command.h"

#include "app/cli/arena_report.h"
#include "app/cli/common/options.h"
#include "app/cli/common/progress_bar.h"
#include "core/arena/match.h"
#include "core/games.h"
#include "core/troeven/players/entrants.h"
#include "core/truc/players/entrants.h"

#include <QThread>

#include <ctime>
#include <iostream>

namespace estaminet::cli {
namespace {

constexpr int mostPairs = 100'000'000;
constexpr int mostThreads = 1024;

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

template <GameRules Rules>
arena::Entrant<Rules> entrantNamed(const arena::Field<Rules>& field, const std::string& name)
{
    const auto found = std::ranges::find(field.entrants, name, &arena::Entrant<Rules>::name);
    if (found == field.entrants.end())
        throw UsageError("unknown player " + excerpt(name) + ": " + std::string(Rules::name) + " has " +
                         namesIn(field));
    return *found;
}

template <GameRules Rules>
std::string playMatch(const QCommandLineParser& parser)
{
    const auto field = fieldOf(Rules{});
    const MatchHeading heading{.game = std::string(Rules::name),
                               .players = {textOption(parser, "player"), textOption(parser, "against")},
                               .rules = chosenRules(parser, Rules::houseRules()),
                               .seed = seedOption(parser),
                               .wholeGames = parser.isSet("whole-games") || !field.roundValue};
    arena::Match<Rules> match;
    match.players = {entrantNamed(field, heading.players[0]), entrantNamed(field, heading.players[1])};
    match.rules = heading.rules;
    match.seed = Seed{heading.seed};
    match.pairs = countOption(parser, "pairs", 2, mostPairs);
    match.threads = countOption(parser, "threads", 1, mostThreads);
    match.clock = threadTime;
    if (!heading.wholeGames)
        match.roundValue = field.roundValue;

    ProgressBar bar(match.pairs);
    match.onProgress = [&](const arena::Report& report) {
        bar.show(report.result.count(), resultText(heading, report.result));
    };
    const arena::Report report = arena::play(match);
    return parser.isSet("json") ? reportAsJson(heading, report) : reportAsText(heading, report);
}

int runArena(const QCommandLineParser& parser)
{
    const std::string game = textOption(parser, "game");
    const auto report = withGame(game, [&]<class Rules>(Rules) { return playMatch<Rules>(parser); });
    if (!report)
        throw UsageError(unknownGame(game).message());
    std::cout << *report;
    return EXIT_SUCCESS;
}

QString playerHelp()
{
    std::string help = "The player whose result is reported.";
    forEachGame([&]<class Rules>(Rules rules) {
        help.append(" For ").append(Rules::name).append(": ").append(namesIn(fieldOf(rules))).append(".");
    });
    return QString::fromStdString(help);
}

} // namespace

Command arenaCommand()
{
    return {"arena",
            "Play two computer players against each other on duplicate deals.",
            {{"game", "truc or troeven.", "name"},
             {"player", playerHelp(), "name"},
             {"against", "Its opponent.", "name"},
             {"pairs", "How many deals to play twice, sides swapped (1000).", "count", "1000"},
             {"seed", "Fixes the packs and the players' chance (1).", "number", "1"},
             {"rule", "A house rule, such as kapot=true. May be repeated.", "name=value"},
             {"whole-games", "Count games won, as truc always does, instead of lines a round."},
             {"threads", "How many threads play (one a core).", "count",
              QString::number(QThread::idealThreadCount())},
             {"json", "Print the report as one JSON object."}},
            runArena};
}

} // namespace estaminet::cli
