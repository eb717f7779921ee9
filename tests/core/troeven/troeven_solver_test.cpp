#include "core/troeven/solver/solver.h"
#include "tests/core/troeven/plain_search.h"
#include "tests/support/troeven_fixtures.h"

#include <QTest>

using namespace estaminet;
using namespace estaminet::troeven;
using namespace estaminet::troeven::testing;

class TroevenSolver : public QObject {
    Q_OBJECT

private slots:
    void findsTheKnownValues_data()
    {
        QTest::addColumn<QString>("pack");
        QTest::addColumn<QString>("call");
        QTest::addColumn<int>("callersPoints");
        QTest::newRow("JH AH 8C 8S") << "JH AH 8C 8S 7H TS QD 9H TH AD AS 8H KH 7C TC 9C "
                                        "QC 9S JD 7D TD KD AC JS KC JC 7S QH 9D KS QS 8D"
                                     << "trump H" << 40;
        QTest::newRow("KC AS QH 9S") << "KC AS QH 9S 7C JD AH QD TS 9C KS JH TC TD 9D TH "
                                        "8C AD QS 7S 8D JS QC 7D JC 8H AC 8S 7H KD KH 9H"
                                     << "trump S" << 40;
        QTest::newRow("KD QC 9C JD") << "KD QC 9C JD AD 7S QH 8S QS 7D 7C KS QD AC JS 9D "
                                        "9S 8D KC JC 7H TD JH TC AH 8C 8H KH AS 9H TS TH"
                                     << "trump D" << 21;
        QTest::newRow("TD QC QD 7C") << "TD QC QD 7C 8C AC AH AS KC 9D AD 9H 9S 8S JD KS "
                                        "8H 7H 7D KD 8D 7S JC JS QH KH QS TH TS JH TC 9C"
                                     << "trump C" << 7;
        QTest::newRow("9C AS AH QH") << "9C AS AH QH AD AC TC 8S 9D QC KD JS TS QD KC TD "
                                        "7S JH KH 8H QS 9S 7H 8D 7D TH JD 9H 7C KS 8C JC"
                                     << "trump H" << 40;
        QTest::newRow("9C JH 8C 7D") << "9C JH 8C 7D KC QH TD 7C KH 8S AH JS TH 9D QS 8H "
                                        "9S JD 7S JC QD TC 7H 8D QC AC KD AD AS TS 9H KS"
                                     << "trump C" << 30;
        QTest::newRow("8S JD KH QC") << "8S JD KH QC TC AD TD 7D 7H QS JS QH 8C KD JH 7C "
                                        "9S 8D 7S 9H 9D AC AH KS QD 8H AS KC JC TS TH 9C"
                                     << "trump H" << 28;
        QTest::newRow("AS 7H QS QH") << "AS 7H QS QH 7S QC JH QD JD KS 8C 8D 9D AH JS TD "
                                        "JC KC 9C TC 9H TH 9S KD AD 7C AC TS 7D 8H KH 8S"
                                     << "trump S" << 40;
    }

    void findsTheKnownValues()
    {
        QFETCH(QString, pack);
        QFETCH(QString, call);
        QFETCH(int, callersPoints);
        State round({}, Seat{3});
        dealOn(round, *Pack::parse(pack.toStdString()));
        play(round, call.toStdString());
        QCOMPARE(Solver().solve(worldOf(round)), (PerSide<int>{callersPoints, pointsInPack - callersPoints}));
    }

    void aWorldPlaysByTheRules()
    {
        Random random(Seed{1});
        for (int deal = 0; deal < 100; ++deal) {
            State round({}, seatAt(deal % seatCount));
            dealOn(round, Pack::shuffled(random));
            QVERIFY(!round.apply(NameTrumps{allSuits[random.below(4)]}));
            World world = worldOf(round);
            while (const auto turn = round.table().turn()) {
                const CardSet legal = round.viewFor(*turn).legalCards();
                QCOMPARE(world.position.turn, *turn);
                QCOMPARE(world.legalCards(), legal);
                const Card played = *std::next(legal.begin(), random.below(legal.size()));
                QVERIFY(!round.apply(played));
                world.play(played);
            }
            QCOMPARE(world.position.points, round.table().points);
            QCOMPARE(Solver().solve(world), round.table().points);
        }
    }

    void agreesWithExhaustiveSearchFromEveryPlaceInATrick()
    {
        Random random(Seed{2});
        Solver solver;
        for (int ending = 0; ending < 640; ++ending) {
            const World world = randomEnding(random, 16 + ending % 16);
            QCOMPARE(solver.solve(world)[Side::Even], exhaustiveValue(world));
        }
    }

    void agreesWithPlainAlphaBetaOnLongerEndings()
    {
        Random random(Seed{3});
        Solver solver;
        for (int ending = 0; ending < 200; ++ending) {
            const World world = randomEnding(random, 11 + ending % 4);
            QCOMPARE(solver.solve(world)[Side::Even], alphaBetaValue(world));
        }
    }

    void aProofServesOnlyTheOrdersOfBlanksThatItHoldsFor()
    {
        Random random(Seed{4});
        Solver solver;
        for (int ending = 0; ending < 100; ++ending) {
            World world = randomEnding(random, 16);
            for (int reordering = 0; reordering < 12; ++reordering) {
                QCOMPARE(solver.solve(world)[Side::Even], alphaBetaValue(world));
                const CardSet ofOneSuit = blanks.inSuit(allSuits[random.below(4)]);
                CardSet& first = world.hands[seatAt(random.below(2))];
                CardSet& second = world.hands[seatAt(2 + random.below(2))];
                if ((first & ofOneSuit).empty() || (second & ofOneSuit).empty())
                    continue;
                const CardSet exchanged{(first & ofOneSuit).lowest(), (second & ofOneSuit).highest()};
                first = (first | exchanged) - (first & exchanged);
                second = (second | exchanged) - (second & exchanged);
            }
        }
    }

    void eachSideReachesItsValueAndNoMore()
    {
        Random random(Seed{5});
        for (int ending = 0; ending < 40; ++ending) {
            const World world = randomEnding(random, 4 + ending % 8);
            const PerSide<int> value = Solver().solve(world);
            Solver solver;
            for (const Side side : bothSides) {
                QVERIFY(solver.reaches(world, side, value[side]));
                QVERIFY(!solver.reaches(world, side, value[side] + 1));
            }
        }
    }

    // A change to the search that is meant must put its new count here, and its benchmark in the docs.
    void theWorkIsAsBefore()
    {
        Random random(Seed{6});
        Solver solver;
        for (int deal = 0; deal < 10; ++deal)
            solver.solve(randomDeal(random));
        QCOMPARE(solver.nodes(), 4715617);
    }
};

QTEST_APPLESS_MAIN(TroevenSolver)
#include "troeven_solver_test.moc"
