#include "app/cli/arena_program.h"
#include "app/cli/commands.h"
#include "app/cli/common/options.h"
#include "app/cli/engine.h"
#include "core/arena/match.h"
#include "core/arena/ratings.h"
#include "core/game/game.h"
#include "core/troeven/players/entrants.h"
#include "core/truc/players/entrants.h"
#include "tests/support/platform.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QScopeGuard>
#include <QTemporaryFile>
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

/// What a command prints, or the cause for which it refuses.
QString outputOf(const QString& arguments, const cli::Command& command = cli::arenaCommand())
{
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

/// Plays as a level of the engine's does, and keeps what it was sent.
template <GameRules Rules>
class Witness final : public Outsider {
public:
    explicit Witness(std::vector<Record>& sent) : m_sent(sent) {}

    Choice choose(const Record& record, Seed seed) override
    {
        m_sent.push_back(record);
        const auto state = Game<Rules>::from(record)->state();
        return {Rules::spell(
            Rules::makePlayer(Level::Novice)->choose(state.viewFor(*state.table().turn()), seed, {}))};
    }

private:
    std::vector<Record>& m_sent;
};

/// Learns nothing, but notes the most games that it was ever given to remember.
class Counter final : public truc::Player, public Memory<truc::View> {
public:
    explicit Counter(std::ptrdiff_t& mostGames) : m_mostGames(mostGames) {}

    truc::Action choose(const truc::View& view, Seed /*seed*/, const std::stop_token& /*stop*/) override
    {
        return view.table.request ? truc::Action(truc::Answer::Accept) : view.hand.lowest();
    }
    void remember(std::span<const truc::View> rounds) override
    {
        m_mostGames = std::max(m_mostGames, std::ranges::count_if(rounds, [](const truc::View& round) {
                                   return round.table.winner().has_value();
                               }));
    }

private:
    std::ptrdiff_t& m_mostGames;
};

/// How a match ends in which a program is the opponent.
QString faultOf(const QStringList& command)
{
    auto match = matchOf<truc::Rules>("novice", "novice", 2);
    match.players[1] = {
        "mock", nullptr,
        [&] { return std::make_unique<cli::OutsideProgram>(command, "novice", std::chrono::seconds(2)); }};
    try {
        play(match);
    } catch (const PlayerFault& fault) {
        return fault.what();
    }
    return {};
}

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

    void anOutsiderPlaysTheSameGamesWithoutSeeingHiddenCards()
    {
        auto match = matchOf<troeven::Rules>("random", "novice", 2);
        const Estimate inside = play(match).result;
        std::vector<Record> sent;
        match.players[1] = {"witness", nullptr,
                            [&] { return std::make_unique<Witness<troeven::Rules>>(sent); }};
        QCOMPARE(play(match).result, inside);

        // Early in the first pair's round, a card in another hand is in its true place little more than by
        // chance.
        const Pack truth = GameNumber(static_cast<std::uint64_t>(derive(match.seed, 0))).pack(0);
        int inPlace = 0;
        for (int position = 0; position < cardsInPack; ++position)
            inPlace += sent.front().rounds.front().pack[position] == truth[position] ? 1 : 0;
        QVERIFY2(inPlace >= 1 && inPlace <= 14, qPrintable(QString::number(inPlace)));
    }

    void theHiddenHandsOfEarlierRoundsAreShuffledToo()
    {
        auto match = matchOf<truc::Rules>("always-raise", "novice", 1);
        std::vector<Record> sent;
        match.players[1] = {"witness", nullptr, [&] { return std::make_unique<Witness<truc::Rules>>(sent); }};
        play(match);
        const GameNumber number(static_cast<std::uint64_t>(derive(match.seed, 0)));
        QVERIFY(std::ranges::any_of(sent, [](const Record& record) { return record.rounds.size() > 1; }));
        for (const Record& record : sent) {
            for (int round = 0; round < std::ssize(record.rounds); ++round)
                QVERIFY(record.rounds[round].pack != number.pack(round));
        }
    }

    void aFaultyProgramIsReported_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("fault");
        QTest::newRow("crash") << "read line; kill -KILL $$" << "crashed";
        QTest::newRow("exit") << "read line; exit 3" << "stopped with exit code 3";
        QTest::newRow("hang") << "exec sleep 60" << "gave no answer within 2 s";
        QTest::newRow("illegal") << R"(read line; echo '{"action":"trump H"}')"
                                 << R"(chose the illegal "trump H")";
        QTest::newRow("error") << R"(read line; echo '{"error":"no"}')" << R"(answered with the error "no")";
        QTest::newRow("prose") << "read line; echo hello" << R"(answered "hello", which names no action)";
        QTest::newRow("flood") << "read line; exec head -c 3000000 /dev/zero" << "wrote more than 1 MiB";
    }

    void aFaultyProgramIsReported()
    {
        NEEDS_UNIX_FOR("a shell");
        QFETCH(const QString, script);
        QFETCH(const QString, fault);
        const QString report = faultOf({"sh", "-c", script});
        QVERIFY2(report.startsWith("mock " + fault), qPrintable(report));
        QVERIFY(readRecord(report.section("this record:\n", 1).toStdString()));
    }

    void aMissingProgramIsReported()
    {
        QVERIFY(faultOf({"./no-such-program"}).startsWith("mock could not be started"));
    }

    void aPartnerTakesTheOppositeSeat()
    {
        auto match = matchOf<troeven::Rules>("novice", "novice", 100);
        match.partners[1] = matchOf<troeven::Rules>("random", "random", 0).players[0];
        const Estimate lines = play(match).result;
        QVERIFY(lines.mean() > lines.margin());
    }

    void aLearnerRemembersNoMoreGamesThanAllowed()
    {
        auto match = matchOf<truc::Rules>("novice", "novice", 8);
        std::ptrdiff_t mostGames = 0;
        match.players[0] = {"counter", [&] { return std::make_unique<Counter>(mostGames); }};
        match.gamesRemembered = 3;
        play(match);
        QCOMPARE(mostGames, 3);
    }

    void ratingsRecoverTheLeadsThatMadeTheResults()
    {
        const std::vector<Meeting> meetings{{1, 0, 100'000, expectedShare(100)},
                                            {1, 2, 100'000, expectedShare(400)}};
        const std::vector<Rating> ratings = fitRatings(meetings, 3, 0).value();
        QVERIFY(std::abs(ratings[1].lead - 100) < 1 && std::abs(ratings[2].lead + 300) < 1);
        QVERIFY(ratings[0].margin == 0 && ratings[2].margin > ratings[1].margin);
        QCOMPARE(expectedShare(400), 10 / 11.0);
        QVERIFY(!fitRatings(meetings, 4, 0));
    }

    void theRatingsCommandPlaysOrReadsItsMatches()
    {
        const QString played = outputOf("--game truc --player novice --pairs 10", cli::ratingsCommand());
        QVERIFY2(played.startsWith("novice") && played.contains("regular    1500"), qPrintable(played));

        QTemporaryFile results;
        QVERIFY(results.open());
        const auto fitted = [&](const QString& line) {
            results.write(line.toUtf8());
            results.flush();
            return outputOf("--game truc --results " + results.fileName(), cli::ratingsCommand());
        };
        QCOMPARE(fitted(outputOf("--game truc --player novice --against regular --pairs 10 --json")), played);
        QVERIFY(fitted("{}").startsWith("line 2 of "));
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
        QVERIFY(
            outputOf("--game truc --player novice --against novice@").startsWith("an outside program must"));
        QCOMPARE(outputOf("--game truc --player novice --against novice --partner novice"),
                 "truc has no partners");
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
