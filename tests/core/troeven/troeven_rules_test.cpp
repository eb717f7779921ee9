#include "core/troeven/tally.h"
#include "tests/support/troeven_fixtures.h"

#include <QTest>

using namespace estaminet;
using namespace estaminet::troeven;
using namespace estaminet::troeven::testing;

namespace {

constexpr Hands mixed{"AH KH 7S 9C QH JH 9S AC", "TD JD QS 8C 7D 8D KC QC", "7H 8H AS KS 9H TH 8S TS",
                      "9D QD JC TC AD KD JS 7C"};
// With a suit each, whoever holds trumps takes every trick.
constexpr Hands aSuitEach{"7C 8C 9C TC JC QC KC AC", "7D 8D 9D TD JD QD KD AD", "7H 8H 9H TH JH QH KH AH",
                          "7S 8S 9S TS JS QS KS AS"};

void playOut(State& round, std::string_view call)
{
    play(round, call);
    while (const auto turn = round.table().turn())
        QCOMPARE(round.apply(round.viewFor(*turn).legalCards().lowest()), std::nullopt);
}

/// A round that the callers lead with 20 points each at its end.
void playTie(State& state)
{
    dealOn(state, packFor({"AC KC QC JC 7D 8D 9D TD", "7C 8C 9C TC AD KD QD JD", "AH KH QH JH 7S 8S 9S TS",
                           "7H 8H 9H TH AS KS QS JS"}));
    play(state, "trump C  AC 7C AH 7H  KC 8C KH 8H  QC 9C QH 9H  JC TC JH TH "
                "7D AD 7S AS  KD 8S KS 8D  QD 9S QS 9D  JD TS JS TD");
}

Outcome won(Side winners, Side callers, bool kapot = false)
{
    return {.callers = callers, .winners = winners, .kapot = kapot};
}

} // namespace

class TroevenRules : public QObject {
    Q_OBJECT

private slots:
    void theCallerNamesTrumpsFromFourCardsAndThenAllGetEight()
    {
        State round({}, Seat{1});
        dealOn(round, Pack());
        QCOMPARE(round.table().turn(), Seat{2});
        QCOMPARE(round.viewFor(Seat{2}).hand, cards("7C 8C 9C TC"));
        QVERIFY(round.viewFor(Seat{3}).hand.empty());
        QCOMPARE(round.viewFor(Seat{2}).legalActions().size(), 4U);
        QCOMPARE(round.apply(card("7C")), Refusal::NameTrumpsFirst);

        play(round, "trump D");
        QCOMPARE(round.viewFor(Seat{2}).hand, cards("7C 8C 9C TC 7H 8H 9H TH"));
        QCOMPARE(round.viewFor(Seat{1}).hand, cards("JD QD KD AD JS QS KS AS"));
        QCOMPARE(round.table().turn(), Seat{2});
        QCOMPARE(round.apply(NameTrumps{Suit::Clubs}), Refusal::TrumpsAlreadyNamed);
    }

    void theDealPassesLeftAndThePlayerOnTheDealersRightCuts()
    {
        State state({}, Seat{3});
        QCOMPARE(state.table().nextCutter(), Seat{2});
        playTie(state);
        QCOMPARE(state.table().nextCutter(), Seat{3});
        dealOn(state, Pack());
        QCOMPARE(state.table().dealer, Seat{0});
        QCOMPARE(state.deal(Pack()), Refusal::RoundInPlay);
    }

    void aPlayerWhoCanFollowMustFollowOrTrump()
    {
        auto round = dealt(mixed);
        play(round, "trump D 7S");
        QCOMPARE(round.viewFor(Seat{1}).legalCards(), cards("QS TD JD 7D 8D"));
        const State before = round;
        QCOMPARE(round.apply(card("8C")), Refusal::MustFollowOrTrump);
        QCOMPARE(round.apply(card("AS")), Refusal::CardNotHeld);
        QCOMPARE(round, before);
    }

    void aPlayerWhoCannotFollowPlaysAnything()
    {
        auto round = dealt(mixed);
        play(round, "trump D AH");
        QCOMPARE(round.viewFor(Seat{1}).legalCards(), round.viewFor(Seat{1}).hand);
    }

    void aTrumpLeadMustBeAnsweredWithATrumpButNeedNotBeBeaten()
    {
        auto round = dealt(mixed);
        play(round, "trump C 9C");
        QCOMPARE(round.viewFor(Seat{1}).legalCards(), cards("8C QC KC"));
        QCOMPARE(round.apply(card("QS")), Refusal::MustPlayTrump);
    }

    void theHighestTrumpOrElseTheHighestOfTheSuitLedTakesTheTrick()
    {
        auto plain = dealt(mixed);
        play(plain, "trump H  9C QC AS JC");
        QCOMPARE(plain.table().turn(), Seat{1});
        QCOMPARE(plain.table().points, (PerSide<int>{0, 7}));
        auto trumped = dealt(mixed);
        play(trumped, "trump D  AC 7D AS 9D");
        QCOMPARE(trumped.table().turn(), Seat{3});
        QCOMPARE(trumped.table().points, (PerSide<int>{0, 8}));
    }

    void callersWhoWinGoDownByOne()
    {
        auto round = dealt(aSuitEach);
        playOut(round, "trump C");
        QCOMPARE(round.table().points, (PerSide<int>{40, 0}));
        QCOMPARE(round.table().score, (Score{6, 7}));
    }

    void callersWhoLoseAlsoGoUpByOne()
    {
        auto round = dealt(aSuitEach);
        playOut(round, "trump D");
        QCOMPARE(round.table().score, (Score{8, 6}));
    }

    void twentyAllChangesNothing()
    {
        State state({}, Seat{3});
        playTie(state);
        QCOMPARE(state.table().points, (PerSide<int>{20, 20}));
        QCOMPARE(state.table().score, (Score{7, 7}));
        dealOn(state, packFor(aSuitEach));
        playOut(state, "trump C");
        QCOMPARE(state.table().score, (Score{7, 6}));
    }

    void carriedTiesAddOneLineOnceHoweverManyThereWere()
    {
        State state({.tie = Tie::Carry}, Seat{3});
        playTie(state);
        playTie(state);
        dealOn(state, packFor(aSuitEach));
        playOut(state, "trump C");
        QCOMPARE(state.table().score, (Score{5, 7}));
        dealOn(state, packFor(aSuitEach));
        playOut(state, "trump C");
        QCOMPARE(state.table().score, (Score{5, 6}));
    }

    void kapotNeedsEveryTrickAndNotOnlyEveryPoint()
    {
        auto round = dealt(aSuitEach, {.kapot = true});
        playOut(round, "trump D");
        QCOMPARE(round.table().score, (Score{8, 5}));
        QVERIFY(!judgeRound({.kapot = true}, false, Side::Even, {40, 0}, std::nullopt).kapot);
    }

    void theFirstTeamAtZeroWinsAndAScoreStopsThere()
    {
        auto round = dealt(aSuitEach, {.kapot = true}, Score{1, 4});
        playOut(round, "trump C");
        QCOMPARE(round.table().score, (Score{0, 4}));
        QCOMPARE(round.table().winner(), Side::Even);
        QCOMPARE(round.deal(Pack()), Refusal::GameOver);
    }

    void aShortGameStartsAtFive()
    {
        QCOMPARE(Rules::start({{"lines", 5}}, Seat{0}, std::nullopt)->table().score, (Score{5, 5}));
    }

    void aRoundIsDecidedAt21UnlessKapotIsStillOpen()
    {
        for (const bool kapot : {false, true}) {
            auto round = dealt(aSuitEach, {.kapot = kapot});
            play(round, "trump C  AC AD AH AS");
            QVERIFY(!round.table().isDecided());
            play(round, "KC KD KH KS");
            QCOMPARE(round.table().isDecided(), !kapot);
        }
    }

    void theTallyBallsTheTopmostBareBranchAndGrowsNewOnesUnderneath()
    {
        Tally tally(7, {7, 7});
        tally.add(won(Side::Even, Side::Even));
        tally.add({});
        tally.add(won(Side::Even, Side::Odd, true));
        QCOMPARE(tally.score(), (Score{4, 8}));
        const auto& ours = tally.branches(Side::Even);
        QCOMPARE(ours.size(), 7U);
        QCOMPARE(ours[0].ballIn, 0);
        QCOMPARE(ours[1].ballIn, 2);
        QCOMPARE(ours[2].ballIn, 2);
        QVERIFY(!ours[3].hasBall);
        QCOMPARE(tally.branches(Side::Odd).back(), Branch{.grownIn = 2});
    }

    void aTallyCanBeginAtAnyScoreAndRunsOutOfBranchesAtZero()
    {
        Tally tally(7, {1, 9});
        QCOMPARE(tally.score(), (Score{1, 9}));
        QCOMPARE(tally.branches(Side::Even).size(), 7U);
        tally.add(won(Side::Even, Side::Even, true));
        QCOMPARE(tally.score(), (Score{0, 9}));
    }
};

QTEST_APPLESS_MAIN(TroevenRules)
#include "troeven_rules_test.moc"
