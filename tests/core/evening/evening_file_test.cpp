#include "core/evening/changes.h"
#include "core/evening/evening_file.h"
#include "core/evening/pad.h"
#include "core/evening/people.h"
#include "core/evening/standing.h"
#include "core/game/record.h"
#include "core/troeven/sheet_scoring.h"
#include "core/truc/sheet_scoring.h"

#include <QFile>
#include <QTest>

using namespace estaminet;
using namespace estaminet::evening;
using namespace std::chrono_literals;

namespace {

using Cause = StoredError::Cause;

std::span<const Scoring* const> bothGames()
{
    static const std::array games{&scoringOf(troeven::Rules{}), &scoringOf(truc::Rules{})};
    return games;
}

std::string fixture(const QString& name)
{
    QFile file(ESTAMINET_FIXTURES "/" + name);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? file.readAll().toStdString() : "";
}

Evening stored(const QString& name)
{
    return *readEvening(fixture(name), bothGames().subspan(name.contains("truc") ? 1 : 0));
}

std::string padWith(const std::string& rest)
{
    return R"({"format": 1, "dealer": 0, "names": ["Ann", "Bob", "Cas", "Dirk"], )" + rest + '}';
}

std::string eveningWith(const std::string& old, const std::string& instead)
{
    std::string text = fixture("format-3/evening.json");
    return text.replace(text.find(old), old.size(), instead);
}

} // namespace

class EveningFiles : public QObject {
    Q_OBJECT

private slots:
    void aPadOfFormat1OpensWhole()
    {
        const Evening pad = stored("format-1/data/estaminet/score-pad.json");
        QVERIFY(pad.isPad());
        QVERIFY(pad.people == std::vector<Guest>(4));
        const Table table{{0, 1, 2, 3}, {.rounds = {{Side::Even}, {.points = 20}}}};
        QVERIFY(pad.games == std::vector<EveningGame>{{{table}}});
    }

    void padsOfFormat2OpenWhole()
    {
        const Evening pad = stored("format-2/score-pad.json");
        QVERIFY(pad.people == (std::vector<Guest>{{"Zoë"}, {"Bob"}, {"Cas"}, {"Dirk"}}));
        QCOMPARE(pad.games.size(), 2U);
        const ScoreSheet first{
            .rules = {{"kapot", true}, {"lines", 5}},
            .rounds = {{Side::Even}, {.points = 31}, {Side::Even, {}, true}, {Side::Even}, {Side::Odd}},
            .written = std::chrono::sys_days(2026y / 12 / 26) + 21h + 10min};
        QVERIFY(pad[{0}].sheet == first);
        QCOMPARE(resultOf(pad, first).winner(), Side::Even);
        QCOMPARE(pad[{1}].sheet.firstDealer, Seat{1});

        const Evening truc = stored("format-2/score-pad-truc.json");
        QVERIFY(truc[{}].sheet.rules == (RuleValues{{"refused_remainder", "game"}}));
        QCOMPARE(resultOf(truc, truc[{}].sheet).score, (Score{2, 6}));
    }

    void aPadThatServedSeveralTablesRanksItsPeopleAndAnySheetGoesOn()
    {
        Evening pad = stored("format-2/score-pad-several-tables.json");
        QCOMPARE(pad.games.size(), 7U);
        QCOMPARE(pad.people.size(), 13U);
        QVERIFY(!rename(pad, 12, "Annie"));
        QCOMPARE(pad.people.size(), 12U);
        const auto winsOfSjeng = [&] {
            const Standing standing = standingOf(pad);
            return std::ranges::find(standing, std::vector<std::string>{"Sjeng"}, &Ranked::names)->wins;
        };
        const double before = winsOfSjeng();
        while (!resultOf(pad, pad[{0}].sheet).isOver)
            pad[{0}].sheet.rounds.push_back({Side::Even});
        QCOMPARE(winsOfSjeng(), before + 1);
    }

    void format3OpensWholeAndIsWrittenAsItWas()
    {
        const Evening evening = stored("format-3/evening.json");
        QVERIFY(evening.title == "Kaartavond" && evening.date == Day(2026y / 12 / 29) && evening.deals == 8);
        QCOMPARE(resultOf(evening, evening[{0}].sheet).lead, 3);
        QCOMPARE(resultOf(evening, evening[{1}].sheet).score, (Score{6, 6}));
        for (const char* const name : {"format-3/evening.json", "format-3/score-pad-truc.json"})
            QCOMPARE(writeEvening(stored(name)), fixture(name));
    }

    void anEarlyPadComesBackTheSameFromTheNewFormat()
    {
        for (const char* const name :
             {"format-1/data/estaminet/score-pad.json", "format-2/score-pad.json",
              "format-2/score-pad-truc.json", "format-2/score-pad-several-tables.json"})
            QVERIFY2(*readEvening(writeEvening(stored(name)), bothGames()) == stored(name), name);
    }

    void aHandEditIsReadAsMeant()
    {
        const auto pad = readEvening(
            "\xEF\xBB\xBF" + padWith(R"("Rules": {"Tie": "Carry"}, "Rounds": [{"Winners": 0.0}])"),
            bothGames());
        QVERIFY((*pad)[{}].sheet == (ScoreSheet{.rules = {{"tie", "carry"}}, .rounds = {{Side::Even}}}));
    }

    void whatIsNotUnderstoodIsRefusedWithItsCauseAndPlace()
    {
        const std::vector<std::pair<std::string, StoredError>> cases{
            {padWith(R"("rounds": {"1": {"winners": 0}})"), {Cause::NotAList, "rounds", 0, 1}},
            {padWith(R"("round": [])"), {Cause::UnknownKey, "round", 0, 1}},
            {padWith(R"("rounds": [{"points": 30, "winners": 1}])"),
             {Cause::ImpossibleRound, "rounds", 0, 1, 0, 1}},
            {padWith(R"("rules": ["kapot"], "rounds": [])"), {Cause::WrongValue, "rules", 0, 1}},
            {padWith("\n\"rounds\": [,]"), {Cause::Damaged, "", 2}},
            {std::string(maxRecordBytes + 1, ' '), {Cause::TooLarge}},
            {eveningWith("\"format\": 3", "\"format\": 4"), {Cause::Newer}},
            {eveningWith("[4,1,3,2]", "[4,1,3,0]"), {Cause::WrongValue, "seats", 0, 2, 1}},
            {eveningWith("[4,1,3,2]", "[4,1,3,5]"), {Cause::WrongValue, "seats", 0, 2, 1}},
            {eveningWith("[2,6]", "[0,0]"), {Cause::WrongValue, "result", 0, 1, 1}},
            {eveningWith("12-29", "13-29"), {Cause::WrongValue, "date"}}};
        for (const auto& [text, error] : cases) {
            const auto read = readEvening(text, bothGames());
            QVERIFY2(!read && read.error() == error, text.substr(0, 200).c_str());
        }
    }

    void aBlankSheetOfAnotherTableStaysOnThePad()
    {
        Evening pad = stored("format-2/score-pad-truc.json");
        pad = withSheet(withSheet(pad, {{"Cas", "Dirk"}}), {{"Els", "Fien"}});
        QCOMPARE(pad.games.size(), 3U);
    }

    void undoTakesBackOnlyWhatItHasSeen()
    {
        const Evening pad = stored("format-2/score-pad.json");
        Changes changes(pad);
        QVERIFY(!changes.canUndo());
        Evening thrown = pad;
        thrown[{1}].sheet.isThrownAway = true;
        changes.make(thrown, TableId{1});
        QVERIFY(changes.undo() == TableId{1} && changes.evening() == pad && !changes.canUndo());
        QVERIFY(changes.redo() == TableId{1} && changes.evening() == thrown && !changes.canRedo());
    }

    void aPadsEveningEndsAfterTenHoursWithoutARound()
    {
        Evening pad = stored("format-2/score-pad.json");
        pad = withSheet(pad, rematchOf(pad, 1));
        QCOMPARE(pad[{2}].sheet.firstDealer, Seat{2});
        pad = withSheet(pad, {{"Els", "bob", "", ""}, {.rounds = {{Side::Odd}}}});
        QCOMPARE(pad[{2}].seats, (std::vector{4, 1, 5, 6}));
        pad[{2}].sheet.written = *pad[{1}].sheet.written + 9h;
        QCOMPARE(eveningsOn(pad, 0h).size(), 1U);
        *pad[{2}].sheet.written += 1h;
        const std::vector<PadEvening> evenings = eveningsOn(pad, 3h);
        QCOMPARE(evenings.back().firstSheet, 2);
        QVERIFY(evenings.front().evening.date == Day(2026y / 12 / 27));
    }
};

QTEST_APPLESS_MAIN(EveningFiles)
#include "evening_file_test.moc"
