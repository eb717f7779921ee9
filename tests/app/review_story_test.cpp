#include "tests/app/review_rig.h"
#include "tests/support/drawn_text.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QTest>

using namespace estaminet;
using namespace estaminet::app;
using namespace estaminet::testing;
using truc::testing::packFor;

class ReviewStory : public QObject {
    Q_OBJECT

private slots:
    void aReviewOpensOnTheStoryAndEnterLeadsThroughIt_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("sitters");
        QTest::addColumn<QString>("whose");
        QTest::newRow("Le Truc") << "truc" << "y-" << "Your game";
        QTest::newRow("Troeven") << "troeven" << "y---" << "Your game";
        QTest::newRow("from the second seat") << "truc" << "-y" << "Your game";
        QTest::newRow("two people") << "truc" << "AB" << "Ann's game";
        QTest::newRow("two partners") << "troeven" << "A-B-" << "Ann's game";
        QTest::newRow("watched") << "truc" << "--" << "Baker's game";
    }

    void aReviewOpensOnTheStoryAndEnterLeadsThroughIt()
    {
        QFETCH(const QString, game);
        QFETCH(const QString, sitters);
        QFETCH(const QString, whose);
        Rig rig;
        const SavedGame ended = endedGame(game, sitters, Level::Novice);
        rig.navigator().reviews.show(ended);
        const ReviewPage& page = judgedReview(rig);
        const QString story = page.story().words();
        QVERIFY2(story.contains(whose) && story.section('\n', 0, 0).contains(" win"), qPrintable(story));
        QCOMPARE(story.contains(QRegularExpression(R"(\b([Yy]our?|We)\b)")), sitters.contains('y'));
        const std::vector<ui::Tale> tales = talesOn(page);
        QVERIFY2(tales.size() == 2 || tales.size() == 3, qPrintable(story));
        QVERIFY(buttonsOn(page).size() <= std::ssize(tales) + 3);
        for (const ui::Tale& tale : tales) {
            QVERIFY(!tale.cards.empty() && std::ranges::all_of(tale.cards, [](const ui::Sprite& card) {
                return card.face.has_value();
            }));
            rig.press(Qt::Key_Return);
            rest(rig);
            QCOMPARE(std::optional(page.replay().now()), tale.at);
            QCOMPARE(page.replay().mover().value_or(ended.home()), ended.home());
            if (tale.grade)
                QVERIFY(commentIn(rig, page).contains("Better: "));
            else if (page.replay().mover())
                QVERIFY(commentIn(rig, page).contains(tale.sentence));
            for (const auto& [action, note] : notesIn(rig.scene()))
                QCOMPARE(note.figure, QString());
        }
        rig.press(Qt::Key_Escape);
        QVERIFY(page.story().isVisible());
        rig.click(*buttonsOn(page).at(std::ssize(tales) - 1));
        rig.press(Qt::Key_Return);
        QVERIFY(!qobject_cast<ReviewPage*>(&rig.pages().top()));
    }

    void theStoryFitsTheSmallestWindowInEveryLanguage()
    {
        Rig rig;
        rig.window().resize(640, 440);
        for (const char* const game : {"truc", "troeven"}) {
            rig.navigator().reviews.show(endedGame(game, "A", Level::Novice));
            for (const char* const language : {"fr", "nl", "en"}) {
                rig.window().setPreferences({.language = language});
                const ReviewPage& page = judgedReview(rig);
                QVERIFY(talesOn(page).size() > 1 &&
                        qobject_cast<ui::TaleButton*>(QApplication::focusWidget()));
                for (QAbstractButton* const button : buttonsOn(page)) {
                    for (const auto& [text, ink] : textDrawnBy(*button))
                        QVERIFY2(!text.contains(u'…') && QRectF(button->rect()).contains(ink),
                                 qPrintable(text));
                }
            }
        }
    }

    void aGameWithoutMistakesIsToldByItsRounds()
    {
        Rig rig;
        SavedGame game = askedGame();
        game.record.rounds = {
            {packFor("7H 7S 7C", "KD QD 9D"), {"7H", "remainder", "accept", "9D", "7S", "QD"}}};
        rig.navigator().reviews.show(game);
        const ReviewPage& page = judgedReview(rig);
        QVERIFY2(page.story().words().contains("No mistake"), qPrintable(page.story().words()));
        QCOMPARE(talesOn(page).size(), 1U);
        QVERIFY(talesOn(page).front().sentence.startsWith("You win the game. Before this round your chance"));
    }

    void aScreenReaderGetsAButtonsKeyAndNoMarkup()
    {
        Rig rig;
        rig.navigator().reviews.show(askedGame());
        judgedReview(rig);
        rig.press(Qt::Key_Return);
        const auto* const button = QAccessible::queryAccessibleInterface(&rig.button("What if?"));
        QCOMPARE(button->text(QAccessible::Description), "Key: W");
    }

    void whileTheCoachJudgesEnterLeadsToTheMoves()
    {
        Rig rig;
        rig.navigator().reviews.show(endedGame("troeven", "y", Level::Novice));
        const auto& page = dynamic_cast<ReviewPage&>(rig.pages().top());
        // No event has been handled yet, so no verdict has come.
        QVERIFY(page.story().words().contains("The coach is going through the game"));
        QTest::sendKeyEvent(QTest::Press, page.focusWidget(), Qt::Key_Return, QString(), {});
        QVERIFY(page.area().isVisible());
        judgedReview(rig);
        QVERIFY(page.area().isVisible());
        QCOMPARE(page.replay().now(), (Moment{1, 0}));
        rig.press(Qt::Key_Home);
        QVERIFY(talesOn(page).size() > 1);
    }
};

QTEST_MAIN(ReviewStory)
#include "review_story_test.moc"
