#include "app/cli/commands.h"
#include "app/cli/engine.h"
#include "core/coach/verdict_text.h"
#include "core/games.h"
#include "core/troeven/winning_chance.h"
#include "core/truc/coach/coach.h"
#include "tests/support/played_game.h"
#include "tests/support/truc_fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryFile>
#include <QTest>

#include <iostream>
#include <sstream>

using namespace estaminet;
using namespace estaminet::testing;

namespace {

/// Seat 0 leads.
Record trucRound(std::string_view own, std::string_view other, std::vector<std::string> actions)
{
    return {.game = "truc",
            .dealer = Seat{1},
            .rounds = {{truc::testing::packFor(own, other), std::move(actions)}}};
}

coach::Verdict verdictAt(Moment moment, const Record& record)
{
    coach::Verdict found;
    coach::judge(record, {{moment}}, 1, [&](const coach::Verdict& verdict) { found = verdict; });
    return found;
}

struct Run {
    int exitCode;
    QByteArray out;
    QByteArray error;
};

Run runReview(const QStringList& arguments)
{
    const cli::Command command = cli::reviewCommand();
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.parse(QStringList{"estaminet-cli", "review"} + arguments);
    std::ostringstream out;
    std::ostringstream error;
    auto* const realOut = std::cout.rdbuf(out.rdbuf());
    auto* const realError = std::cerr.rdbuf(error.rdbuf());
    const int exitCode = command.run(parser);
    std::cout.rdbuf(realOut);
    std::cerr.rdbuf(realError);
    return {exitCode, QByteArray::fromStdString(out.str()), QByteArray::fromStdString(error.str())};
}

Run runReviewOn(const std::string& text, const QStringList& options = {})
{
    QTemporaryFile file;
    if (!file.open() || file.write(text.c_str()) < 0 || !file.flush())
        throw std::runtime_error("the file cannot be written");
    return runReview(options + QStringList{file.fileName()});
}

} // namespace

class Coach : public QObject {
    Q_OBJECT

private slots:
    void givingUpAWonRoundIsAMistake()
    {
        const coach::Verdict verdict =
            verdictAt({1, 2}, trucRound("7H 7S 7C", "KD QD 9D", {"7H", "remainder", "refuse"}));
        QVERIFY(verdict.mistake);
        QCOMPARE(verdict.best.action, "accept");
        QVERIFY(verdict.chance > 0.99 && verdict.loss > 0.5);
    }

    void aVerdictKnowsNothingOfHiddenCardsOrOfWhatCameNext()
    {
        const auto bluff = [](const Record& record) { return verdictAt({1, 2}, record); };
        const coach::Verdict worked =
            bluff(trucRound("AH TH 9H", "JD TD 9C", {"AH", "JD", "raise", "refuse"}));
        const coach::Verdict called =
            bluff(trucRound("AH TH 9H", "JD 7C 8D", {"AH", "JD", "raise", "accept", "fold 0"}));
        QCOMPARE(std::tie(worked.loss, worked.chance, worked.best.action),
                 std::tie(called.loss, called.chance, called.best.action));

        const Pack pack = GameNumber(1).pack(0);
        const auto lead = [&](const Pack& dealt) {
            return verdictAt(
                {1, 1},
                {.game = "troeven", .dealer = Seat{3}, .rounds = {{dealt, {"trump H", toString(pack[0])}}}});
        };
        const coach::Verdict one = lead(pack);
        const coach::Verdict other = lead(pack.swapped(4, 8).swapped(5, 12).swapped(22, 31));
        QCOMPARE(std::tie(one.loss, one.chance, one.best.action),
                 std::tie(other.loss, other.chance, other.best.action));
    }

    void theNoviceMakesMistakesWhereTheMasterMakesNone()
    {
        forEachGame([]<class Rules>(Rules) {
            const auto mistakesOf = [](Level level, int rounds) {
                return reviewOf(playedGame<Rules>(level, GameNumber(2), rounds).record()).summary().mistakes;
            };
            QCOMPARE(mistakesOf(Level::Master, 2), 0);
            QVERIFY(mistakesOf(Level::Novice, 4) > 0);
        });
    }

    void theSummaryTellsALuckyDealFromBadPlay()
    {
        const coach::Summary summary = reviewOf(trucRound("7H 7S 7C", "KD QD 9D", {"fold 0"})).summary();
        QVERIFY(summary.byDeals > 0.03);
        QVERIFY(summary.byMistakes < -summary.byDeals);
        QVERIFY(std::abs(summary.byTheRest) < 1e-4);
    }

    void theSummaryTellsTheOthersCardsFromTheOthersPlay()
    {
        const auto summaryAgainst = [](std::string_view other, std::vector<std::string> actions) {
            return coach::SummaryInPoints(
                reviewOf(trucRound("7H 8S KC", other, std::move(actions))).summary());
        };
        const auto outdrawn = summaryAgainst("7D 7S 7C", {"7H", "remainder", "accept", "7D", "8S", "7S"});
        QVERIFY(outdrawn.othersCards < -40 && std::abs(outdrawn.othersPlay) < 10);
        const auto bluffed = summaryAgainst("9D 9S TC", {"KC", "remainder", "refuse"});
        // A hand that weak would have paid only one point, and that much is the cards' doing.
        QVERIFY(bluffed.othersPlay < -5 && bluffed.othersCards > -5);
    }

    void theSummaryNamesTheThreeCostliestMistakes()
    {
        coach::Review review({.seatCount = 2, .milestones = {{{}, 0.5}}}, Seat{0});
        for (const int action : {2, 5, 1, 4, 3})
            review.add({.decision = {{1, action}},
                        .mistake = action != 4,
                        .chance = 0.5,
                        .chanceAsPlayed = 0.5 - action / 100.0});
        std::vector<int> named;
        for (const coach::Verdict& verdict : review.summary().costliest)
            named.push_back(verdict.decision.before.actions);
        QCOMPARE(named, (std::vector{5, 3, 2}));
    }

    void cachedVerdictsHoldAsFarAsTheGameIsTheSame()
    {
        const Record record = trucRound("7H 7S 7C", "KD QD 9D", {"7H", "remainder", "refuse"});
        const std::vector verdicts{verdictAt({1, 0}, record), verdictAt({1, 2}, record)};
        const std::string text = coach::writeVerdicts(record, {}, verdicts);
        const auto read = coach::readVerdicts(record, {}, text);
        QCOMPARE(coach::writeVerdicts(record, {}, read), text);
        QVERIFY(read.at(1).moves == verdicts[1].moves && read[1].loss == verdicts[1].loss && read[1].mistake);

        QCOMPARE(
            coach::readVerdicts(trucRound("7H 7S 7C", "KD QD 9D", {"7H", "remainder", "accept"}), {}, text)
                .size(),
            1U);
        QCOMPARE(coach::readVerdicts(record, {}, text.substr(0, text.size() - 9)).size(), 1U);
        QVERIFY(coach::readVerdicts(trucRound("7H 7S 8C", "KD QD 9D", {"7H"}), {}, text).empty());
        QVERIFY(coach::readVerdicts(record, coach::Company({std::nullopt, Level::Novice}), text).empty());
        QVERIFY(coach::readVerdicts(record, {}, "X" + text).empty());
    }

    void theEngineAndTheReviewAgree()
    {
        for (const Record& record :
             {trucRound("AH TH 9H", "JD 7C 8D", {"AH", "JD", "raise", "refuse"}),
              Record{
                  .game = "troeven", .dealer = Seat{3}, .rounds = {{GameNumber(1).pack(0), {"trump H"}}}}}) {
            const Moment last{1, endOf(record).actions - 1};
            const QByteArray request = R"({"ask":"analyse","record":)" +
                                       QByteArray::fromStdString(writeRecord(upTo(record, last))) + '}';
            const auto reply = QJsonDocument::fromJson(cli::Engine().answer(request.toStdString()).c_str());
            const coach::Verdict verdict = verdictAt(last, record);
            QJsonArray expected;
            for (const auto& move : verdict.moves)
                expected.append(QJsonArray{move.action.c_str(), move.value, move.share});
            QJsonArray given;
            for (const auto& move : reply["moves"].toArray())
                given.append(QJsonArray{move.toObject().value("action"), move.toObject().value("value"),
                                        move.toObject().value("share")});
            QCOMPARE(given, expected);
            QCOMPARE(reply["unit"], record.game == "truc" ? "chance" : "lines");
            QCOMPARE(reply["range"].toObject().contains("7A") && !reply["range"].toObject().contains("A7"),
                     record.game == "truc");
        }
    }

    void theEngineAndTheReviewReadWhoSitsThereFromTheRecord()
    {
        Record record = trucRound("7H 7S 9C", "8S AS AH", {"raise"});
        const auto analysed = [&record] {
            const std::string request = R"({"ask":"analyse","record":)" + writeRecord(record) + '}';
            return QJsonDocument::fromJson(cli::Engine().answer(request).c_str()).object();
        };
        const auto figure = [&](const char* action, const char* key) {
            for (const auto& move : analysed()["moves"].toArray()) {
                if (move.toObject()["action"] == action)
                    return move.toObject()[key].toDouble();
            }
            throw std::invalid_argument(action);
        };
        const double amongMasters = figure("accept", "value");
        QCOMPARE(figure("accept", "sound"), amongMasters);
        record.extras["estaminet"] = R"({"players":[{"level":"reader"},{}]})";
        QCOMPARE(figure("accept", "value"), amongMasters);
        record.extras["estaminet"] = R"({"players":[{"level":"novice"},{}]})";
        QCOMPARE(figure("accept", "sound"), amongMasters);
        QVERIFY(figure("accept", "value") < figure("refuse", "value") &&
                figure("refuse", "sound") < amongMasters);

        record.rounds[0].actions.emplace_back("refuse");
        QCOMPARE(verdictAt({1, 1}, record).loss, 0.0);
        record.extras["estaminet"] = R"({"players":[{"level":"baker"},{}]})";
        QVERIFY(analysed().contains("error") && runReviewOn(writeRecord(record)).error.contains("level"));
        record.extras.clear();
        QVERIFY(verdictAt({1, 1}, record).mistake);
    }

    void threadsChangeNoVerdictAndAStopEndsTheJudging()
    {
        const Record record = playedGame<truc::Rules>(Level::Novice, GameNumber(3), 2).record();
        const auto chances = [&](int threads) {
            std::vector<double> all;
            for (const coach::ChancePoint& prospect : reviewOf(record, Seat{0}, threads).prospects())
                all.push_back(prospect.chance);
            return all;
        };
        QCOMPARE(chances(3), chances(1));
        std::stop_source stopper;
        int heard = 0;
        const auto hearOnce = [&](const coach::Verdict&) { heard += stopper.request_stop() ? 1 : 2; };
        coach::judge(record, coach::outlineOf(record)->choices, 1, hearOnce, stopper.get_token());
        QCOMPARE(heard, 1);
    }

    void aTroevenTeamsChanceFollowsTheScoreAndTheCall()
    {
        const auto chance = [](int own, int other, Side callers = Side::Even) {
            return troeven::winningChance({own, other}, callers, Side::Even);
        };
        QCOMPARE(chance(0, 3), 1.0);
        QCOMPARE(chance(3, 0), 0.0);
        QVERIFY(chance(2, 7) > chance(6, 7) && chance(6, 7) > chance(7, 7) && chance(7, 7) > chance(8, 6));
        QCOMPARE(chance(7, 7) + chance(7, 7, Side::Odd), 1.0);
        QVERIFY(chance(1, 1) > 0.55);
    }

    void theCommandReviewsAnUnfinishedGame()
    {
        const std::string text =
            writeRecord(trucRound("7H 7S 7C", "KD QD 9D", {"7H", "remainder", "refuse"}));
        const QJsonArray decisions =
            QJsonDocument::fromJson(runReviewOn(text, {"--json"}).out)["decisions"].toArray();
        QCOMPARE(decisions.size(), 3);
        QCOMPARE(decisions[1]["seat"], 1);
        QJsonObject last = decisions[2].toObject();
        QVERIFY(last.take("loss").toDouble() > 0.5 && last.take("chance").toDouble() > 0.99);
        QVERIFY(last.take("points").toDouble() > 50);
        QCOMPARE(last, (QJsonObject{{"round", 1},
                                    {"action", 3},
                                    {"seat", 0},
                                    {"played", "refuse"},
                                    {"best", "accept"},
                                    {"mistake", true},
                                    {"grade", "blunder"},
                                    {"close", false}}));
        QVERIFY(runReviewOn(text).out.contains("round 1, action 3: played refuse, better accept"));
        QVERIFY(runReviewOn(text).out.contains("points (blunder)\n    Accept"));
        QCOMPARE(runReviewOn(writeRecord({"troeven"}), {"--json"}).out, "{\"decisions\":[]}\n");
    }

    void theCommandNamesWhatIsWrongWithAFile()
    {
        const std::string illegal = writeRecord(trucRound("7H 7S 7C", "KD QD 9D", {"KD"}));
        for (const auto& [run, cause] :
             {std::pair{runReview({"absent.estaminet"}), "absent.estaminet: "},
              {runReviewOn("{\"format\": 1"), "JSON"},
              {runReviewOn(illegal), "round 1, action 1: seat 0 does not hold KD"}}) {
            QVERIFY(run.exitCode != 0 && run.out.isEmpty());
            QVERIFY2(run.error.contains(cause), run.error);
        }
    }
};

QTEST_GUILESS_MAIN(Coach)
#include "coach_test.moc"
