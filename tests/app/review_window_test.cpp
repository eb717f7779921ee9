#include "app/history/verdict_cache.h"
#include "app/review/trial_page.h"
#include "core/games.h"
#include "core/saved/game_text.h"
#include "tests/app/review_rig.h"
#include "ui/widgets/announcer.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTest>

using namespace estaminet;
using namespace estaminet::app;
using namespace estaminet::testing;
using truc::testing::packFor;

namespace {

int facesInHands(const ui::Scene& scene)
{
    return static_cast<int>(std::ranges::count_if(scene.cards, [](const ui::PlacedCard& card) {
        return card.face && card.pile.kind == ui::Pile::Kind::Hand;
    }));
}

QStringList linesOf(const ui::MoveList& list)
{
    QStringList lines;
    for (QTreeWidgetItemIterator line(list.topLevelItem(0)); *line; ++line)
        lines << (*line)->data(0, Qt::AccessibleTextRole).toString();
    return lines;
}

} // namespace

class ReviewWindow : public QObject {
    Q_OBJECT

private slots:
    void aCoveredGameSaysNothingAndAsksAgainWhenItIsBack()
    {
        Rig rig;
        rig.start(askedGame());
        const QString question = rig.scene().prompt;
        QVERIFY(!question.isEmpty());
        const ui::TableWidget& table = rig.view().table();
        rig.navigator().reviews.show(*rig.page().game(), {1, 0});
        QCOMPARE(table.scene().prompt, QString());
        rig.press(Qt::Key_Escape);
        rig.waitForQuestion();
        QCOMPARE(table.scene().prompt, question);
    }

    void noCommentCallsThePersonTheOpponent()
    {
        for (const char* const name : {"truc", "troeven"}) {
            Rig rig;
            prefer(rig, &Preferences::showsMore);
            const SavedGame game = endedGame(name, "y", Level::Novice);
            rig.navigator().reviews.show(game, {1, 0});
            const ReviewPage& page = judgedReview(rig);
            QString others;
            for (int move = 0; move < 5 && page.replay().mover(); ++move, rig.press(Qt::Key_Right)) {
                if (const QString words = commentIn(rig, page); page.replay().mover() != Seat{0})
                    others += words;
            }
            QVERIFY2(!others.isEmpty() && !others.contains("opponent"), qPrintable(others));
        }
    }

    void aMistakeIsOnePressAwayAndBothMovesAreMarked()
    {
        Rig rig;
        rig.start(blunderedGame());
        const QSignalSpy spy(&ui::Announcer::of(rig.window()), &ui::Announcer::added);
        rig.press(Qt::Key_R);
        const ReviewPage& page = judgedReview(rig);
        const QString told = "Round 1. A blunder. You chose refusing, but accepting was better.";
        QVERIFY(heardBy(spy).contains(told));
        rig.click(rig.button(told));
        QCOMPARE(page.replay().now(), (Moment{1, 2}));
        const QString comment = commentIn(rig, page);
        for (const QString& words :
             QStringList{"A blunder", "You played: Refusing.", "Better: Accepting.", page.comment()->advice})
            QVERIFY2(comment.contains(words) && heardBy(spy).contains(words), qPrintable(words));
        QVERIFY(comment.count('%') <= 1 && !comment.contains("master"));
        rig.button("More").click();
        QVERIFY(commentIn(rig, page).contains("percentage points"));
        const ui::MoveNotes notes = notesIn(rig.scene());
        QVERIFY(notes.at("refuse").played && !notes.at("refuse").better);
        QVERIFY(notes.at("accept").better && !notes.at("accept").played);
        QVERIFY(linesOf(page.area().moves()).contains("You refuse. A blunder"));

        rig.press(Qt::Key_Left);
        QVERIFY(commentIn(rig, page).contains("Baker played: “My remainder”."));
        rig.navigator().reviews.show(blunderedGame(), {2});
        QCOMPARE(judgedReview(rig).replay().now().rounds, 2);
    }

    void theSummaryIsTheCoresAndComesWithTheTools()
    {
        Rig rig;
        rig.window().resize(1200, 760);
        const SavedGame game = blunderedGame();
        SavedGame firstRound = game;
        firstRound.record.rounds.pop_back();
        rig.navigator().reviews.show(firstRound, {1, 0});
        const ReviewPage& page = judgedReview(rig);
        const coach::Summary summary = reviewOf(*readRecord(writeSavedGame(firstRound))).summary();
        const coach::SummaryInPoints points(summary);
        const QString words = page.area().summary().words();
        QVERIFY(words.contains(
            QString("from %1% to %2%. In percentage points").arg(points.start).arg(points.end)));
        QVERIFY(words.endsWith(QString("Mistakes −%1").arg(-points.mistakes)));
        QVERIFY(!page.area().summary().isVisible());
        rig.click(rig.button("All tools"));
        QVERIFY(page.area().summary().isVisible());
        while (page.replay().now() != Moment{1, 2}) {
            rig.click(rig.button("Next mistake"));
            QVERIFY(page.reviewer().verdicts().at(page.replay().now()).mistake);
        }
    }

    void whatIfPlaysBothMovesOutAndEscapeClosesOneThingAtATime()
    {
        Rig rig;
        rig.start(blunderedGame());
        const Record inPlay = rig.record();
        rig.navigator().reviews.show(*rig.page().game(), {1, 2});
        ReviewPage& page = judgedReview(rig);
        commentIn(rig, page);
        rig.press(Qt::Key_W);
        const auto* const area = page.findChild<ui::WhatIfArea*>();
        Rig::waitUntil([&] { return area->table(0).scene().notice && area->table(1).scene().notice; });
        QCOMPARE(area->table(0).scene().notice->title, "Baker scores 1 point");
        QCOMPARE(area->table(1).scene().notice->title, "You win the game");
        QVERIFY(ui::WhatIfWords::moral(area->whatIf()).startsWith("On these cards the better move pays."));
        rig.press(Qt::Key_Escape);
        QVERIFY(page.area().isVisible());

        rig.press(Qt::Key_T);
        rig.waitForQuestion();
        QCOMPARE(rig.page().game()->packs.size(), 1U); // Not that of the round in play.
        hintIn(rig);
        rig.press(Qt::Key_Escape);
        QVERIFY(qobject_cast<TrialPage*>(&rig.pages().top()));
        rig.page().play().choose({ui::Command::Kind::Act, "accept"});
        rig.press(Qt::Key_Escape);
        QCOMPARE(&rig.pages().top(), &page);
        rig.press(Qt::Key_Escape);
        QCOMPARE(rig.record(), inPlay);
        QVERIFY(rig.historyFiles().empty());
    }

    void whatIfSaysSoWhenTheBetterMoveDidWorse()
    {
        ui::WhatIf whatIf{.moves = {"refuse", "accept"}};
        whatIf.comment.moves = {{{"accept", 0.5, 1, 0.5}}, {{"refuse", 0.4, 0, 0.4}}};
        whatIf.endings = {ui::WhatIf::Ending{.chance = 0.4}, ui::WhatIf::Ending{.chance = 0}};
        const QString moral = ui::WhatIfWords::moral(whatIf);
        QVERIFY(moral.contains("did worse. It is still right") && moral.contains("10.0 percentage points"));
        whatIf.endings[1]->chance = 0.4;
        QVERIFY(ui::WhatIfWords::moral(whatIf).contains("no difference"));
    }

    void aReviewNeverOpensTheRoundInPlay()
    {
        QStringList all;
        for (const char* const hidden : {"8C 9C TC", "7D 7C TC"}) {
            Rig rig;
            SavedGame game = blunderedGame();
            game.record.rounds[1] = {packFor(hidden, "AS KS QS"), {"raise", "accept", "TC", "raise"}};
            rig.navigator().reviews.show(game, {1, 0});
            const ReviewPage& page = judgedReview(rig);
            QCOMPARE(facesInHands(rig.scene()), 6);
            rig.press(Qt::Key_A);
            rig.press(Qt::Key_PageDown);
            rest(rig);
            QCOMPARE(facesInHands(rig.scene()), 3);
            QVERIFY(!page.comment() && !rig.button("Play on from here").isEnabled());
            rig.press(Qt::Key_Right);
            all << commentIn(rig, page) + page.area().summary().words();
            QVERIFY(!rig.button("What if?").isEnabled());
            rig.press(Qt::Key_N);
            judgedReview(rig);
            QCOMPARE(facesInHands(rig.scene()), 0);
            all.back() += page.area().comment().words() + page.area().summary().words() +
                          linesOf(page.area().moves()).join('\n');
        }
        QCOMPARE(all[0], all[1]);
    }

    void withSeveralPeopleNothingTellsOfAHandUntilTheGameIsOver()
    {
        Rig rig;
        prefer(rig, &Preferences::showsMoves);
        rig.start(blunderedGame(2));
        Rig::waitUntil([&] { return !rig.page().reviewer().isRunning(); });
        QVERIFY(rig.page().reviewer().verdicts().at({1, 2}).mistake);
        QCOMPARE(linesOf(*rig.page().area().moves()).front(), "Round 1");

        const SavedGame inPlay = *rig.page().game();
        rig.navigator().reviews.show(inPlay);
        for (const ui::Tale& tale : talesOn(judgedReview(rig))) {
            QVERIFY(!tale.grade && std::ranges::none_of(tale.cards, [](const ui::Sprite& card) {
                return card.face.has_value();
            }));
        }
        QVERIFY(judgedReview(rig).story().words().contains("stay hidden until the game is over"));

        rig.navigator().reviews.show(inPlay, {1, 0});
        const ReviewPage& page = judgedReview(rig);
        for (const int key : {Qt::Key_O, Qt::Key_O, Qt::Key_Right, Qt::Key_N, Qt::Key_Right, Qt::Key_N,
                              Qt::Key_W, Qt::Key_T, Qt::Key_M, Qt::Key_PageDown}) {
            rig.press(key);
            QCOMPARE(&judgedReview(rig), &page);
            QCOMPARE(facesInHands(rig.scene()), 0);
            const QString words = page.area().comment().words() + page.area().summary().words() +
                                  linesOf(page.area().moves()).join('\n');
            QVERIFY(page.area().isVisible() && !page.comment());
            QVERIFY(!words.contains(QRegularExpression("blunder|mistake|good move|%")));
        }

        SavedGame over = blunderedGame(2);
        over.record.rounds = {{packFor("7H 7S 7C", "KD QD 9D"), {"remainder", "accept", "fold 1"}}};
        rig.navigator().reviews.show(over, {1, 0});
        judgedReview(rig);
        QCOMPARE(facesInHands(rig.scene()), 6);
    }

    void theMoveListFollowsTheGameUnlessScrolledUpAndOpensAReview()
    {
        Rig rig;
        prefer(rig, &Preferences::showsMoves);
        Seating seats = numberedGame("troeven", 7).seats;
        seats[1].name = "<b>%1&amp;";
        rig.start(numberedGame("troeven", 7, seats));
        ui::MoveList& list = *rig.page().area().moves();
        QScrollBar& bar = *list.verticalScrollBar();
        const auto playOn = [&](int moves) {
            rig.enter(moves);
            Rig::waitUntil([&] { return list.visualItemRect(list.itemAt(5, 5)).isValid(); });
        };
        playOn(8);
        QVERIFY(!linesOf(list).filter("<b>%1&amp; plays the ").empty());
        QVERIFY(linesOf(list).back().startsWith(rig.story().back()));
        QVERIFY(bar.maximum() > 0 && bar.value() == bar.maximum());
        bar.triggerAction(QScrollBar::SliderToMinimum);
        playOn(3);
        QCOMPARE(bar.value(), 0);
        bar.triggerAction(QScrollBar::SliderToMaximum);
        playOn(2);
        QCOMPARE(bar.value(), bar.maximum());

        bar.triggerAction(QScrollBar::SliderToMinimum);
        const QTreeWidgetItem* const third = list.topLevelItem(0)->child(3);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(third).center());
        QCOMPARE(dynamic_cast<ReviewPage&>(rig.pages().top()).replay().now(), (Moment{1, 2}));
    }

    void whatWasJudgedInPlayIsNotJudgedAgainAndADamagedCacheIsRebuilt()
    {
        Rig rig;
        rig.start(askedGame());
        rig.page().play().choose({ui::Command::Kind::Act, "fold 0"});
        Rig::waitUntil([&] { return !rig.page().reviewer().isRunning(); });
        const SavedGame game = *GameFile::parse(GameFile::text(*rig.page().game()));
        const ui::VerdictStore store = verdictCache(rig.folders().verdicts(), game);
        const std::string whole = store.read();

        static int judged = 0;
        GameType counting = *game.type;
        counting.judge = [](const Record& record, const coach::Company& company,
                            const std::vector<Decision>& choices, int threads,
                            const std::function<void(const coach::Verdict&)>& hear,
                            const std::stop_token& stop) {
            judged += static_cast<int>(choices.size());
            typeOf("truc").judge(record, company, choices, threads, hear, stop);
        };
        for (const int expected : {0, 2}) {
            ui::Reviewer reviewer(counting, game.company(), store, 1);
            reviewer.judge(game.record, [](const Decision& choice) { return choice.seat == Seat{0}; });
            Rig::waitUntil([&] { return !reviewer.isRunning(); });
            QCOMPARE(judged, expected);
            QCOMPARE(reviewer.verdicts().size(), 2U);
            QCOMPARE(store.read(), whole);
            store.write("\xff\n{ 1 2");
        }
    }

    void judgingCanBeCancelledAndTakenUpAgain()
    {
        Rig rig;
        rig.window().resize(1200, 760);
        SavedGame game = numberedGame("troeven", 3);
        game.record = playedGame<troeven::Rules>(Level::Novice, GameNumber(3), 1).record();
        rig.navigator().reviews.show(game);
        const auto& page = dynamic_cast<ReviewPage&>(rig.pages().top());
        const auto cancel = connect(&page.reviewer(), &ui::Reviewer::changed, this, [&] {
            if (page.reviewer().isRunning())
                rig.button("Cancel").click();
        });
        QVERIFY(judgedReview(rig).reviewer().verdicts().empty());
        disconnect(cancel);
        rig.button("Judge the rest").click();
        QCOMPARE(judgedReview(rig).reviewer().verdicts().size(), reviewOf(game.record).verdicts().size());
    }
};

QTEST_MAIN(ReviewWindow)
#include "review_window_test.moc"
