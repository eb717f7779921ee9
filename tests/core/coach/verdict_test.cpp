#include "core/coach/analysis.h"
#include "core/training/rating.h"
#include "core/truc/truc.h"

#include <QTest>

using namespace estaminet;
using namespace estaminet::coach;
using truc::Rules;

namespace {

constexpr Thresholds thresholds{0.005, 0.01, 0.05};

struct Worth {
    const char* move;
    double here;
    double amongMasters;
    int aim = 0;
};

/// The verdict on a move, where the first of the list is advised.
Verdict verdictAmong(std::initializer_list<Worth> worths, const char* played)
{
    Analysis<Rules::Action, int> analysis;
    for (int group = 0; const auto& [move, here, amongMasters, aim] : worths) {
        analysis.moves.push_back({Rules::parse(move).value(), here, group == 0 ? 1.0 : 0.0, here, group,
                                  amongMasters, amongMasters, aim});
        ++group;
    }
    analysis.unusual = {Rules::parse("fold 0").value()};
    analysis.rank(thresholds);
    return verdictOn<Rules>(Rules::parse(played).value(), analysis, thresholds);
}

std::optional<double> accuracyOf(std::initializer_list<Verdict> verdicts)
{
    training::Quality quality;
    for (const Verdict& verdict : verdicts)
        quality.add(verdict, thresholds);
    return quality.accuracy();
}

} // namespace

class Verdicts : public QObject {
    Q_OBJECT

private slots:
    void neitherSoundPlayNorAGoodReadLosesAnything()
    {
        for (const char* const played : {"refuse", "accept"}) {
            const Verdict verdict = verdictAmong({{"refuse", 0.46, 0.46}, {"accept", 0.40, 0.50}}, played);
            QCOMPARE(verdict.loss, 0.0);
            QCOMPARE(verdict.pointsLost(), 0.0);
            QCOMPARE(verdict.best.action, played);
            QVERIFY(!verdict.isClose);
        }
    }

    void aMoveThatLosesBothWaysLosesTheSmallerAmount()
    {
        const Verdict lessAmongMasters = verdictAmong({{"7H", 0.60, 0.50}, {"9H", 0.50, 0.48}}, "9H");
        QCOMPARE(lessAmongMasters.loss, 0.02);
        QCOMPARE(lessAmongMasters.pointsLost(), 2.0);
        QCOMPARE(lessAmongMasters.grade, Grade::Mistake);
        QCOMPARE(verdictAmong({{"7H", 0.507, 0.50}, {"9H", 0.50, 0.40}}, "9H").grade, Grade::Inaccuracy);
    }

    void theHintedMoveIsGoodThoughAnotherIsWorthMoreBothWays()
    {
        QCOMPARE(verdictAmong({{"7H", 0.50, 0.40}, {"9H", 0.51, 0.50}}, "7H").loss, 0.0);
    }

    void aBadCardIsSetAgainstACardAndABadRequestAgainstARequest()
    {
        const auto better = [](double ofTheTen, const char* played) {
            return verdictAmong({{"raise", 0.5, 0.5}, {"TC", ofTheTen, ofTheTen}, {"QC", 0.4, 0.4}}, played)
                .best.action;
        };
        QCOMPARE(better(0.499, "QC"), "TC");
        QCOMPARE(better(0.45, "QC"), "raise");
        QCOMPARE(
            verdictAmong({{"TC", 0.5, 0.5}, {"raise", 0.499, 0.499}, {"remainder", 0.4, 0.4}}, "remainder")
                .best.action,
            "raise");
    }

    void ofTwoGoodCardsTheOneWithTheSameAimIsNamed()
    {
        QCOMPARE(verdictAmong({{"AD", 0.5, 0.5, 2}, {"TC", 0.499, 0.499, 1}, {"QC", 0.4, 0.4, 1}}, "QC")
                     .best.action,
                 "TC");
    }

    void accuracyCountsOnlyTheChoicesThatMattered()
    {
        const auto answer = [](const char* played) {
            return verdictAmong({{"accept", 0.5, 0.5}, {"refuse", 0.48, 0.48}}, played);
        };
        const Verdict anyCard =
            verdictAmong({{"7H", 0.5, 0.5}, {"8H", 0.5, 0.5}, {"fold 0", 0.4, 0.4}}, "8H");
        QCOMPARE(accuracyOf({answer("accept"), answer("refuse")}), 0.5);
        QCOMPARE(accuracyOf({answer("accept"), answer("refuse"), anyCard, anyCard}), 0.5);
        QCOMPARE(accuracyOf({anyCard}), std::nullopt);
    }

    void oneDearChoiceMadeWellDoesNotHideTheOthers()
    {
        const Verdict dear = verdictAmong({{"accept", 0.9, 0.9}, {"refuse", 0.4, 0.4}}, "accept");
        const Verdict slip = verdictAmong({{"7H", 0.6, 0.506}, {"9H", 0.5, 0.5}}, "9H");
        QCOMPARE(accuracyOf({dear, slip, slip, slip}), 0.25);
    }

    void aLossWeighsLessOnTheRatingWhereTheMoveHadOnlyOneWayToBeRight()
    {
        const auto markOf = [](double soundOfTheBest) {
            training::Quality quality;
            quality.add(verdictAmong({{"7H", 0.5, soundOfTheBest}, {"9H", 0.4, 0.4}}, "9H"), thresholds,
                        0.75);
            return quality.meanMark();
        };
        QCOMPARE(markOf(0.6), 0.0);
        QCOMPARE(markOf(0.5), 0.25);
    }
};

QTEST_APPLESS_MAIN(Verdicts)
#include "verdict_test.moc"
