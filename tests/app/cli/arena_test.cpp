#include "app/cli/arena_command.h"
#include "app/cli/common/options.h"
#include "app/cli/engine.h"
#include "core/arena/match.h"
#include "core/troeven/players/entrants.h"
#include "core/truc/players/entrants.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QScopeGuard>
#include <QTest>

#include <iostream>
#include <sstream>

using namespace estaminet;
using namespace estaminet::arena;

namespace {

template <GameRules Rules>
Match<Rules> matchOf(const std::string& player, const std::string& opponent, int pairs)
{
    const Field<Rules> field = fieldOf(Rules{});
    const auto named = [&](const std::string& name) {
        return *std::ranges::find(field.entrants, name, &Entrant<Rules>::name);
    };
    return {.players = {named(player), named(opponent)}, .pairs = pairs, .roundValue = field.roundValue};
}

/// What the arena command prints, or the cause for which it refuses.
QString outputOf(const QString& arguments)
{
    const cli::Command command = cli::arenaCommand();
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.parse(("arena " + arguments).split(' '));
    std::ostringstream output;
    const auto restore = qScopeGuard([before = std::cout.rdbuf(output.rdbuf())] { std::cout.rdbuf(before); });
    try {
        command.run(parser);
    } catch (const cli::UsageError& error) {
        return error.what();
    }
    return QString::fromStdString(output.str());
}

class Stubborn final : public troeven::Player {
    troeven::Action choose(const troeven::View& /*view*/, Seed /*seed*/,
                           const std::stop_token& /*stop*/) override
    {
        return troeven::NameTrumps{Suit::Clubs};
    }
};

} // namespace

class Arena : public QObject {
    Q_OBJECT

private slots:
    void theIntervalIsThatOfTheSamples()
    {
        Estimate estimate;
        for (const double sample : {1, 3, 1, 3})
            estimate.add(sample);
        QCOMPARE(estimate.mean(), 2);
        QCOMPARE(estimate.margin(), 1.96 / std::sqrt(3.0));
    }

    void duplicateDealsLeaveEqualPlayersExactlyLevel()
    {
        const Estimate lines = play(matchOf<troeven::Rules>("random", "random", 50)).result;
        QCOMPARE(lines.mean(), 0);
        QCOMPARE(lines.margin(), 0);
        QCOMPARE(play(matchOf<truc::Rules>("always-raise", "always-raise", 50)).result.mean(), 0.5);
    }

    void swappingThePlayersNegatesTheResult()
    {
        const Estimate lines = play(matchOf<troeven::Rules>("novice", "random", 100)).result;
        QVERIFY(lines.mean() > lines.margin());
        QCOMPARE(play(matchOf<troeven::Rules>("random", "novice", 100)).result.mean(), -lines.mean());
    }

    void theSeedFixesTheResultAndTheThreadsDoNot()
    {
        auto match = matchOf<troeven::Rules>("novice", "random", 200);
        const Estimate alone = play(match).result;
        match.threads = 3;
        QCOMPARE(play(match).result, alone);
        match.seed = Seed{1};
        QVERIFY(play(match).result != alone);
    }

    void progressIsToldAndMovesAreTimed()
    {
        auto match = matchOf<troeven::Rules>("novice", "random", 3);
        QList<int> heard;
        match.onProgress = [&](const Report& report) { heard += report.result.count(); };
        match.clock = [ticks = 0]() mutable { return Duration(5 * ++ticks); };
        QCOMPARE(play(match).thinking[1].mean().count(), 5);
        QCOMPARE(heard, (QList{1, 2, 3}));
    }

    void anIllegalActionEndsTheMatch()
    {
        auto match = matchOf<troeven::Rules>("novice", "random", 2);
        match.players[1] = {"stubborn", [] { return std::make_unique<Stubborn>(); }};
        QVERIFY_THROWS_EXCEPTION(std::logic_error, play(match));
    }

    void theCommandReportsAsTextOrJson()
    {
        const QString match = "--game troeven --player novice --against random --pairs 20 --seed 3";
        QVERIFY(outputOf(match).contains("lines a round (95% interval)"));
        QVERIFY(outputOf(match + " --whole-games").contains("of games won"));
        const auto json = [](const QString& text) { return QJsonDocument::fromJson(text.toUtf8()).object(); };
        const QJsonObject plain = json(outputOf(match + " --json"));
        const QJsonObject kapot = json(outputOf(match + " --json --rule kapot=true"));
        QCOMPARE(plain["pairs"], 20);
        QCOMPARE(kapot["rules"]["kapot"], true);
        QVERIFY(kapot["mean"].toDouble() > plain["mean"].toDouble());
    }

    void theCommandNamesWhatIsWrong()
    {
        const QString match = "--game troeven --player novice --against random ";
        QCOMPARE(outputOf("--player novice"), "--game is needed");
        QVERIFY(outputOf("--game skat").startsWith(R"(unknown game "skat")"));
        QVERIFY(
            outputOf("--game truc --player mcts --against novice").startsWith(R"(unknown player "mcts")"));
        QVERIFY(outputOf(match + "--pairs 1").startsWith("--pairs must be a whole number from 2"));
        QVERIFY(outputOf(match + "--threads 0").startsWith("--threads must be"));
        QVERIFY(outputOf(match + "--seed x").startsWith("--seed must be"));
        QVERIFY(outputOf(match + "--rule kapot").startsWith("--rule must be written NAME=VALUE"));
        QVERIFY(outputOf(match + "--rule lines=6").contains("must be 7 or 5"));
    }

    void theEngineSolvesOnceTrumpsAreNamed()
    {
        const auto solve = [](const std::string& actions) {
            return cli::Engine().answer(
                R"({"ask":"solve","record":{"format":1,"game":"troeven","dealer":3,"rounds":[{"pack":")" +
                toString(Pack()) + R"(","actions":[)" + actions + "]}]}}");
        };
        // A new pack gives seats 1 and 3 every card that counts, and seat 3 the top four spades.
        QCOMPARE(solve(R"("trump S")"), R"({"points":[0,40]})");
        QCOMPARE(solve(""), R"({"error":"nothing to solve: trumps are not named yet"})");
    }
};

QTEST_GUILESS_MAIN(Arena)
#include "arena_test.moc"
