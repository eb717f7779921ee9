#include "core/truc/players/master.h"
#include "core/truc/players/plain_moves.h"
#include "core/truc/solver/book_solver.h"
#include "core/truc/solver/cfr.h"
#include "core/truc/solver/endgame.h"
#include "tests/core/truc/kuhn_poker.h"
#include "tests/support/truc_fixtures.h"

#include <QTest>

using namespace estaminet;
using namespace estaminet::truc;
using namespace estaminet::truc::solver;
using namespace estaminet::truc::testing;

#define COMPARE_NEAR(actual, expected, tolerance)                                                            \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance), qPrintable(QString::number(actual)))

namespace {

constexpr Standing lastPoint{Ladder::Standard, 11, 11};
constexpr Standing tenAll{Ladder::Standard, 10, 10};

double gainAgainst(Standing standing, const PolicyFunction& policy)
{
    return bestResponseGain(standing, policy, Book::shipped().chances());
}

std::string shippedEntry(Standing standing)
{
    return Book::entryFor(Book::shipped().opening(standing));
}

} // namespace

class TrucSolver : public QObject {
    Q_OBJECT

private slots:
    void kuhnPokerComesOutAtItsKnownSolution()
    {
        const kuhn::Game game;
        Cfr cfr(*game.root, {{kuhn::range(), kuhn::range()}});
        cfr.iterate(2000);
        COMPARE_NEAR(cfr.bestResponse(Seat{0}) / kuhn::deals, -1.0 / 18, 2e-4);
        COMPARE_NEAR(cfr.bestResponse(Seat{1}) / kuhn::deals, 1.0 / 18, 2e-4);
        COMPARE_NEAR(kuhn::rate(*game.secondBets, kuhn::Jack), 1.0 / 3, 0.005);
        COMPARE_NEAR(kuhn::rate(*game.secondCalls, kuhn::Queen), 1.0 / 3, 0.005);
        COMPARE_NEAR(kuhn::rate(*game.secondCalls, kuhn::King), 1.0, 0.005);
    }

    void handsAreNumberedInOrderAndCoverEveryDeal()
    {
        for (const auto& [size, hands, deals] : {std::tuple(1, 8, 32), {2, 36, 496}, {3, 120, 4960}}) {
            int index = 0;
            int ways = 0;
            for (const Hand& hand : Hand::all(size)) {
                QCOMPARE(hand.index(), index);
                QCOMPARE(Hand(hand.takenFrom(CardSet::all()).value()).index(), index++);
                ways += hand.waysFrom(CardSet::all());
            }
            QCOMPARE(index, hands);
            QCOMPARE(ways, deals);
        }
    }

    void negligibleProbabilitiesAreRoundedAway()
    {
        QCOMPARE(roundedShares({995, 5, 0}), (Shares{250, 0, 0}));
        QCOMPARE(roundedShares({1, 49, 0}), (Shares{5, 245, 0}));
        QCOMPARE(roundedShares({1, 1, 1}), (Shares{84, 83, 83}));
    }

    void theBookIsCompleteAndSmall()
    {
        for (const Standing standing : standingsFrom(0))
            QVERIFY(Book::shipped().has(standing));
        QVERIFY(Book::shipped().bytes().size() < 10'000'000);
    }

    void theBookAgreesWithAnIndependentSolver()
    {
        for (const auto& [first, second, chance] : {std::tuple(11, 11, 0.439),
                                                    {11, 10, 0.636},
                                                    {10, 10, 0.472},
                                                    {9, 7, 0.625},
                                                    {5, 8, 0.332},
                                                    {0, 0, 0.495}}) {
            const Standing standing{Ladder::Standard, first, second};
            COMPARE_NEAR(Book::shipped().chances()[standing], chance, 0.002);
        }
    }

    void aPointMoreIsAlwaysWorthHaving()
    {
        const Chances& chances = Book::shipped().chances();
        for (const Standing standing : standingsFrom(0)) {
            const float ifVoid = chances.after(standing, std::nullopt, 0);
            QVERIFY(chances.after(standing, nonDealerSeat, 1) > ifVoid);
            QVERIFY(chances.after(standing, dealerSeat, 1) < ifVoid);
        }
    }

    void theShippedBookIsWhatTheSolverMakes()
    {
        const Book& book = Book::shipped();
        QVERIFY(solveOpening(tenAll, book.chances()) == book.opening(tenAll));
    }

    void readingStopsAtADamagedEntry()
    {
        const std::string sound = std::string(Book::header) + shippedEntry(lastPoint);
        const std::string whole = sound + shippedEntry(tenAll);
        std::string flipped = whole;
        flipped.back() ^= 1;
        QVERIFY(Book::read(whole)->has(tenAll));
        for (const std::string& damaged : {flipped, whole.substr(0, whole.size() - 1), sound + "abc"})
            QVERIFY(Book::read(damaged)->bytes() == sound);
        QVERIFY(!Book::read("Estaminet: Le Truc book 0\n"));
    }

    void anEndgameGivesUpWhenStopped()
    {
        const Book& book = Book::shipped();
        const FirstTrick first{.trick = {nonDealerSeat, card("KH"), card("AH")}};
        std::stop_source source;
        QVERIFY(solveEndgame(book.opening(tenAll), book.chances(), first, dealerSeat, source.get_token()));
        source.request_stop();
        QVERIFY(!solveEndgame(book.opening(tenAll), book.chances(), first, dealerSeat, source.get_token()));
    }

    void aBestResponseWinsEveryRoundFromWhoeverFolds()
    {
        COMPARE_NEAR(gainAgainst(lastPoint, [](const View& view) { return surely(Fold{view.seat}); }), 0.5,
                     1e-9);
    }

    void aBestResponseFindsAFlawPlantedInTheMaster()
    {
        Master master;
        const auto neverBluffs = [&](const View& view) {
            const bool sure = view.hand.size() == above(view.hand, Rank::King).size();
            return view.table.request || sure ? master.policy(view) : surely(plainCard(view));
        };
        QVERIFY(gainAgainst(tenAll, neverBluffs) > 0.01);
    }

    void aBestResponseGainsOnlyASliverOnTheMaster()
    {
        for (const Standing standing : {lastPoint, tenAll, Standing{Ladder::Even, 11, 9}}) {
            Master master;
            const double gain = gainAgainst(standing, [&](const View& view) { return master.policy(view); });
            QVERIFY2(gain >= 0 && gain <= 0.001, qPrintable(QString::number(gain)));
        }
    }
};

QTEST_APPLESS_MAIN(TrucSolver)
#include "truc_solver_test.moc"
