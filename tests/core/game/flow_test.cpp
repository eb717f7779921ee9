#include "core/game/flow.h"

#include <QTest>

using namespace estaminet;
using Step = Flow::Step;
using Hands = Viewpoint::Hands;

namespace {

constexpr Seat ann{0};
constexpr Seat bob{1};
constexpr Seat cas{2};
constexpr Situation betweenRounds{};

Situation turnOf(Seat seat)
{
    return {.turn = seat};
}

Flow newFlow(std::vector<Seat> people, const Situation& situation = betweenRounds)
{
    return {std::move(people), {{}, {}}, situation};
}

/// Ann is to lead in the first round.
Flow dealtFor(std::vector<Seat> people)
{
    Flow flow = newFlow(std::move(people));
    flow.shuffled();
    flow.dealt(Pack(), turnOf(ann));
    return flow;
}

std::vector<std::string> actionsOf(const Flow& flow)
{
    return flow.history().recordSoFar().rounds.back().actions;
}

} // namespace

class FlowTest : public QObject {
    Q_OBJECT

private slots:
    void aGameRunsFromTheShuffleToItsEnd()
    {
        Flow flow = newFlow({ann});
        QCOMPARE(flow.next(), Step::Shuffle);
        flow.shuffled();
        QCOMPARE(flow.next(), Step::Deal);
        flow.dealt(Pack(), turnOf(ann));
        QCOMPARE(flow.next(), Step::AskForMove);
        flow.acted(ann, "a", turnOf(bob));
        QCOMPARE(flow.next(), Step::ComputerMove);
        QCOMPARE(flow.awaited(), bob);
        QVERIFY(flow.viewerMayAct());
        flow.acted(bob, "b", betweenRounds);
        QCOMPARE(flow.next(), Step::AskForNextRound);
        QVERIFY(!flow.viewerMayAct());
        flow.shuffled();
        flow.dealt(Pack(), turnOf(bob));
        flow.acted(bob, "c", {.isOver = true});
        QCOMPARE(flow.next(), Step::GameOver);
        QCOMPARE(flow.viewpoint(), (Viewpoint{ann, Hands::Own}));
    }

    void onlyAPersonIsAskedToCut()
    {
        for (const Seat cutter : {ann, bob}) {
            Flow flow = newFlow({ann}, {.cutter = cutter});
            flow.shuffled();
            QCOMPARE(flow.next(), cutter == ann ? Step::AskForCut : Step::Deal);
        }
    }

    void computersAlonePlayOnWithOpenHands()
    {
        Flow flow = dealtFor({});
        QCOMPARE(flow.viewpoint().hands, Hands::Open);
        QVERIFY(!flow.viewerMayAct());
        flow.acted(ann, "a", betweenRounds);
        QCOMPARE(flow.next(), Step::Shuffle);
        QVERIFY(!flow.canUndo());
    }

    void aHandShowsOnlyFromItsOwnersAskingUntilAnotherPersonsTurn()
    {
        Flow flow = dealtFor({ann, cas});
        QCOMPARE(flow.next(), Step::AskToUncover);
        QVERIFY(!flow.viewerMayAct());
        flow.uncover();
        flow.acted(ann, "a", turnOf(bob));
        QCOMPARE(flow.viewpoint(), (Viewpoint{ann, Hands::Own}));
        flow.acted(bob, "b", turnOf(cas));
        QCOMPARE(flow.viewpoint(), (Viewpoint{ann, Hands::Covered}));
        flow.uncover();
        QCOMPARE(flow.viewpoint(), (Viewpoint{cas, Hands::Own}));
        flow.acted(cas, "c", betweenRounds);
        QCOMPARE(flow.viewpoint().hands, Hands::Covered);
        flow.shuffled();
        flow.dealt(Pack(), turnOf(cas));
        QCOMPARE(flow.next(), Step::AskToUncover);
    }

    void undoAndRedoGoFromChoiceToChoice()
    {
        Flow flow = dealtFor({ann});
        flow.acted(ann, "a", turnOf(bob));
        flow.acted(bob, "b", turnOf(ann));
        flow.acted(ann, "c", turnOf(bob));
        flow.acted(bob, "d", betweenRounds);
        QVERIFY(!flow.canRedo());
        QVERIFY(flow.undo());
        QCOMPARE(flow.history().now(), (Moment{1, 2}));
        QVERIFY(flow.undo());
        QVERIFY(!flow.undo());
        QCOMPARE(flow.history().now(), (Moment{1, 0}));
        QVERIFY(flow.redo());
        QCOMPARE(flow.history().now(), (Moment{1, 2}));
        QVERIFY(flow.redo());
        QCOMPARE(actionsOf(flow), (std::vector<std::string>{"a", "b", "c", "d"}));
    }

    void theSameMoveKeepsTheFutureAndAnotherDropsIt()
    {
        Flow flow = dealtFor({ann});
        flow.acted(ann, "a", betweenRounds);
        flow.dealt(Pack(), turnOf(bob));
        flow.acted(bob, "b", turnOf(ann));
        QVERIFY(flow.undo());
        flow.arrived(turnOf(ann));
        flow.acted(ann, "a", betweenRounds);
        flow.dealt(Pack(), turnOf(bob));
        QCOMPARE(flow.history().end(), (Moment{2, 1}));
        QVERIFY(flow.undo());
        flow.arrived(turnOf(ann));
        flow.acted(ann, "z", turnOf(bob));
        QVERIFY(!flow.canRedo());
        QCOMPARE(actionsOf(flow), std::vector<std::string>{"z"});
        QCOMPARE(flow.history().past().size(), 1U);
        QVERIFY(flow.history().future().empty());
    }

    void aCardThatPlaysItselfIsSkippedByUndo()
    {
        Flow flow = dealtFor({ann});
        flow.acted(ann, "a", {.turn = ann, .isForced = true});
        QCOMPARE(flow.next(), Step::AskForMove);
        flow.setPlaysForcedCards(true);
        QCOMPARE(flow.next(), Step::ForcedMove);
        flow.acted(ann, "b", turnOf(bob));
        QVERIFY(flow.undo());
        QCOMPARE(flow.history().now(), (Moment{1, 0}));
    }

    void anUndoNeedsEveryOtherPersonsConsent()
    {
        Flow flow = dealtFor({ann, bob, cas});
        flow.uncover();
        flow.acted(ann, "a", turnOf(ann));
        QVERIFY(!flow.undo());
        QCOMPARE(flow.next(), Step::AskForConsent);
        QCOMPARE(flow.viewpoint().hands, Hands::Covered);
        QCOMPARE(flow.undoer(), ann);
        QCOMPARE(flow.awaited(), bob);
        QVERIFY(!flow.agree());
        QCOMPARE(flow.awaited(), cas);
        flow.decline();
        QVERIFY(!flow.agree());
        QCOMPARE(flow.history().now(), (Moment{1, 1}));
        QCOMPARE(flow.next(), Step::AskToUncover);

        QVERIFY(!flow.undo());
        QVERIFY(!flow.undo());
        QVERIFY(!flow.agree());
        QVERIFY(flow.agree());
        flow.arrived(turnOf(ann));
        QCOMPARE(flow.history().now(), (Moment{1, 0}));
        QVERIFY(!flow.canRedo());
        flow.uncover();
        QVERIFY(flow.canRedo());
    }

    void aHeldGameWaitsWithTheMoversHandUp()
    {
        Flow flow = dealtFor({ann, bob});
        flow.uncover();
        flow.acted(ann, "a", turnOf(bob));
        flow.setHeld(true);
        QCOMPARE(flow.next(), Step::Held);
        QCOMPARE(flow.viewpoint(), (Viewpoint{ann, Hands::Own}));
        QVERIFY(!flow.viewerMayAct());
        flow.setHeld(false);
        QCOMPARE(flow.next(), Step::AskToUncover);
    }

    void playingOutEndsWithTheRound()
    {
        Flow flow = dealtFor({ann});
        flow.playOut();
        QCOMPARE(flow.next(), Step::ComputerMove);
        flow.acted(ann, "a", betweenRounds);
        flow.dealt(Pack(), turnOf(ann));
        QCOMPARE(flow.next(), Step::AskForMove);
    }
};

QTEST_APPLESS_MAIN(FlowTest)
#include "flow_test.moc"
