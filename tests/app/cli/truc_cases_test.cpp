#include "core/game/game_number.h"
#include "core/game/timeline.h"
#include "core/saved/game_text.h"
#include "core/training/rating.h"
#include "tests/support/truc_recipes.h"
#include "ui/reasons/card_names.h"
#include "ui/truc/reasons/truc_reasons.h"

#include <QFile>
#include <QTest>

using namespace estaminet;
using namespace estaminet::truc;

namespace {

Record caseNamed(const char* name)
{
    QFile file(QString(ESTAMINET_FIXTURES "/coach/truc-%1.estaminet").arg(name));
    return *readRecord(file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "");
}

/// What the coach makes of the end of a record.
struct Coached {
    explicit Coached(const Record& record)
        : company(*companyIn(record)),
          view(replay<Rules>(record)->viewFor(Seat{0})),
          analysis(Coach().analyse(view, {}, company))
    {
    }

    ui::Reasons on(const char* played = nullptr) const
    {
        const auto action = played ? Rules::parse(played) : std::nullopt;
        return ui::reasonsFor(
            ui::decisionOn<Rules>(view, analysis, action, ui::TableNames(company, seatCount), {}));
    }
    coach::Verdict verdict(const char* played) const
    {
        return coach::verdictOn<Rules>(Rules::parse(played).value(), analysis, Coach::thresholds);
    }

    coach::Company company;
    View view;
    Analysis analysis;
};

/// Of seat 0, in games on a record's packs.
double accuracyOf(truc::Player& player, const std::vector<Record>& games, Level opposite)
{
    const auto opponent = playerAt(opposite);
    Coach coach;
    training::Quality quality;
    for (std::uint64_t seed = 1; const Record& record : games) {
        State state = *startOf<Rules>(record);
        for (auto round = record.rounds.begin(); round != record.rounds.end() && !state.deal(round->pack);
             ++round) {
            while (const auto turn = state.table().turn()) {
                const View view = state.viewFor(*turn);
                const Action action = (turn == Seat{0} ? player : *opponent).choose(view, Seed{seed}, {});
                if (turn == Seat{0}) {
                    const Analysis analysis =
                        coach.analyse(view, {}, coach::Company({std::nullopt, opposite}));
                    quality.add(coach::verdictOn<Rules>(action, analysis, Coach::thresholds),
                                Coach::thresholds);
                }
                static_cast<void>(state.apply(action));
            }
        }
        ++seed;
    }
    return quality.accuracy().value();
}

} // namespace

class TrucCases : public QObject {
    Q_OBJECT

private slots:
    void theBakersRaiseIsBelieved()
    {
        const Coached coached(caseNamed("baker-raises"));
        QCOMPARE(coached.on().advice, "Refuse: the Baker asks only with cards that beat yours.");
        QCOMPARE(coached.on().lesson, "Against a good player you would accept.");
        QVERIFY(coached.analysis.detail.chanceAgainstRange < 0.001 && coached.analysis.detail.bluff < 0.001);
        QCOMPARE(coached.verdict("refuse").loss, 0.0);
        QCOMPARE(coached.verdict("accept").loss, 0.0);
    }

    void acceptingOnPoorCardsNamesTheBluffToCome()
    {
        const Coached coached(caseNamed("accept-at-one-percent"));
        QVERIFY(coached.analysis.detail.chanceAgainstRange < coached.analysis.detail.chanceNeeded);
        QVERIFY2(coached.on().advice.startsWith("Accept: your cards are behind, but a bluff later on"),
                 qPrintable(coached.on().advice));
    }

    void ofTwoBluffsThatAreWorthTheSameTheSmallerIsAdvised()
    {
        const Coached coached(caseNamed("remainder-on-lost-card"));
        QVERIFY(coached.verdict("remainder").loss < Coach::sameWorth);
        QVERIFY2(coached.on().advice.startsWith("Raise: "), qPrintable(coached.on().advice));
    }

    void aBadCardIsSetAgainstTheBetterCard()
    {
        Record record = caseNamed("queen-under-ace");
        record.rounds.back().actions.pop_back();
        QCOMPARE(Coached(record).on("QC").advice,
                 "Throw the ten: the queen loses this trick too, so keep it for later.");
    }

    void theWordsOnThreeCardsAgreeWithTheirValues()
    {
        const Coached coached(upTo(caseNamed("three-cards-alike"), {1, 3}));
        for (const char* const card : {"7C", "9H", "KS"}) {
            const bool isAsGood = coached.verdict(card).lossHere < Coach::thresholds.inaccuracy;
            const QString advice = coached.on(card).advice;
            QCOMPARE(advice.contains(ui::CardNames::of(parseCard(card)->rank()) + ':'), isAsGood);
            QVERIFY(advice.count('%') <= 1);
        }
    }

    void playByEnterAloneIsFarLessAccurateThanAMasters()
    {
        std::vector<Record> games;
        for (const GameNumber number : {GameNumber(1), GameNumber(2), GameNumber(3)}) {
            games.push_back(
                {"truc", {{"refused_remainder", std::string("game")}}, number.firstDealer(seatCount)});
            for (int round = 0; round < 12; ++round)
                games.back().rounds.push_back({number.pack(round)});
        }
        testing::RecipePlayer byEnter({.tricks = 0, .takesRaises = true});
        QVERIFY(accuracyOf(byEnter, games, Level::Novice) < 0.65);
        QVERIFY(accuracyOf(*playerAt(Level::Master), games, Level::Novice) > 0.9);
    }

    /// A master's one game on these deals has too few choices to go by, so it plays them several times.
    void soIsTheOneGameByEnterThatIsOnRecord()
    {
        const Record record = caseNamed("enter-only");
        Coach coach;
        training::Quality byEnter;
        forEachDecision<Rules>(record, [&](const Decision& decision, const View& view, const Action& played) {
            if (decision.seat == Seat{0}) {
                const Analysis analysis = coach.analyse(view, {}, *companyIn(record));
                byEnter.add(coach::verdictOn<Rules>(played, analysis, Coach::thresholds), Coach::thresholds);
            }
        });
        const double byMaster = accuracyOf(*playerAt(Level::Master), std::vector(4, record), Level::Regular);
        QVERIFY(byMaster > 0.9);
        QVERIFY(byEnter.accuracy().value() < byMaster - 0.1);
    }
};

QTEST_APPLESS_MAIN(TrucCases)
#include "truc_cases_test.moc"
