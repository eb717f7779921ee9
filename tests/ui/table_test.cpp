#include "core/games.h"
#include "tests/support/rig.h"
#include "tests/support/troeven_fixtures.h"
#include "tests/support/truc_fixtures.h"
#include "ui/cards/card_names.h"
#include "ui/games.h"
#include "ui/widgets/announcer.h"

#include <QAccessible>
#include <QApplication>
#include <QSignalSpy>
#include <QTest>

using namespace estaminet;
using namespace estaminet::testing;
using namespace std::chrono_literals;

namespace {

/// Diamonds are trumps, spades are led, and the person in seat 1 must follow or trump.
app::SavedGame toFollow()
{
    app::SavedGame game =
        preparedGame("troeven",
                     troeven::testing::packFor({"AH KH 7S 9C QH JH 9S AC", "TD JD QS 8C 7D 8D KC QC",
                                                "7H 8H AS KS 9H TH 8S TS", "9D QD JC TC AD KD JS 7C"}),
                     {"trump D", "7S"});
    std::swap(game.setup.seats[0], game.setup.seats[1]);
    return game;
}

app::SavedGame trucAfter(std::vector<std::string> actions)
{
    return preparedGame("truc", truc::testing::packFor("KH 7S 9C", "QD AS 9D"), std::move(actions));
}

/// So slow that nothing ends by itself while a test looks.
constexpr ui::Pace frozen{10'000, 10'000, 0ms};

std::size_t actionsIn(Rig& rig)
{
    return rig.record().rounds.back().actions.size();
}

void drag(Rig& rig, const QWidget& card, QPoint by)
{
    QWindow* const window = rig.window().windowHandle();
    const QPoint from = rig.centreOf(card);
    QTest::mousePress(window, Qt::LeftButton, {}, from);
    QTest::mouseMove(window, from + by);
    QTest::mouseRelease(window, Qt::LeftButton, {}, from + by);
}

/// Nothing that is read or pressed leaves the table, or lies on another such thing.
void checkLayout(Rig& rig)
{
    QList<std::pair<QString, QRect>> boxes;
    for (const QWidget* const child : rig.view().table().findChildren<QWidget*>()) {
        const bool isCard =
            std::ranges::count(rig.scene().cards, child->accessibleName(), &ui::PlacedCard::name) > 0;
        if (!child->isVisible())
            continue;
        const int margin =
            qCeil(6 * ui::Metrics(rig.view().table().size()).unit()); // Room for shadows and rings.
        const QRect box = child->geometry().adjusted(margin, margin, -margin, -margin);
        QVERIFY2(rig.view().table().rect().contains(box), qPrintable(child->accessibleName()));
        for (const auto& [name, other] : std::as_const(boxes))
            QVERIFY2(!box.intersects(other), qPrintable(name + " / " + child->accessibleName()));
        if (!isCard)
            boxes.append({child->accessibleName(), box});
    }
}

} // namespace

class Table : public QObject {
    Q_OBJECT

private slots:
    void enterAlonePlaysAWholeGameAndStartsAnother()
    {
        for (const ui::GameKind& kind : ui::gameKinds()) {
            Rig rig;
            rig.window().setUpdatesEnabled(false); // Painting is most of the work, and the monkey checks it.
            rig.start(numberedGame(kind.name, 7));
            while (!rig.isOver())
                rig.enter();
            QVERIFY(rig.scene().notice->title.contains("the game"));
            rig.press(Qt::Key_Return);
            Rig::waitUntil([&] { return !rig.isOver(); });
            QCOMPARE(rig.record().game, kind.name);
        }
    }

    void theMouseAlonePlaysAWholeGameFromTheOpeningScreen()
    {
        for (const ui::GameKind& kind : ui::gameKinds()) {
            Rig rig;
            rig.window().setUpdatesEnabled(false);
            rig.navigator().setNextNumber(GameNumber(11));
            rig.click(rig.button(kind.words().title));
            int clicks = 0;
            for (rig.waitForQuestion(); !rig.isOver(); rig.waitForQuestion()) {
                QVERIFY(++clicks < 5000);
                const auto playable = std::ranges::find_if(rig.scene().cards, [](const ui::PlacedCard& card) {
                    return card.control && card.control->use == ui::CardControl::Use::Playable;
                });
                rig.click(rig.button(playable == rig.scene().cards.end() ? rig.scene().choices.front().label
                                                                         : playable->name));
            }
            QCOMPARE(rig.record().game, kind.name);
            QVERIFY(rig.button("Another game").hasFocus());
        }
    }

    void anIllegalCardIsMarkedSaysWhyAndSlidesBack()
    {
        Rig rig;
        rig.start(toFollow());
        auto& club = dynamic_cast<ui::CardButton&>(rig.button("Eight of clubs"));
        QCOMPARE(club.accessibleDescription(), "Cannot be played now");
        QCOMPARE(rig.button("Queen of spades").accessibleDescription(), "Can be played");
        drag(rig, club, {0, -200});
        QVERIFY(accessibleTexts(rig.view().table()).contains("Follow spades, or play a trump"));
        QCOMPARE(actionsIn(rig), 2U);
        QVERIFY(club.nudge().manhattanLength() < 10);
    }

    void aCardIsPlayedByALongDragAndNotByAShortOne()
    {
        Rig rig;
        rig.start(toFollow());
        drag(rig, rig.button("Queen of spades"), {60, 0});
        QCOMPARE(actionsIn(rig), 2U);
        drag(rig, rig.button("Queen of spades"), {30, -200});
        QCOMPARE(rig.record().rounds.back().actions.at(2), "QS");
    }

    void arrowsReachEveryCardAndChoice()
    {
        Rig rig;
        rig.start(trucAfter({}));
        QStringList reached;
        for (const int key :
             {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Up, Qt::Key_Right, Qt::Key_Right}) {
            rig.press(key);
            reached << QApplication::focusWidget()->accessibleName();
        }
        QCOMPARE(reached, (QStringList{"King of hearts", "Nine of clubs", "Seven of spades",
                                       "Ask for a redeal", "Raise to 2", "My remainder: play for the game"}));
    }

    void aRequestIsSpokenAndItsButtonsSayWhatTheyCost()
    {
        Rig rig;
        rig.start(trucAfter({"9C", "raise"}));
        QCOMPARE(rig.scene().speech.at(0).text, "Can we make it 2 points?");
        QVERIFY(rig.button("Accept: play for 2").hasFocus());
        rig.click(rig.button("Refuse: North scores 1"));
        rig.waitForQuestion();
        QCOMPARE(rig.scene().notice->title, "North scores 1 point");
        QCOMPARE(rig.scene().notice->detail, "You refused the raise.");
    }

    void aPressDuringAnAnimationFinishesItAndPlaysNothing()
    {
        for (const bool byKey : {true, false}) {
            Rig rig({}, frozen);
            rig.navigator().startGame(trucAfter({"KH", "QD"}));
            rig.waitForQuestion();
            rig.navigator().page().make(app::Page::Move::Undo);
            rig.waitForQuestion();
            rig.click(rig.button("Raise to 2"));
            QVERIFY(rig.view().queue().isBusy());
            const QSignalSpy rested(&rig.view().queue(), &ui::AnimationQueue::rested);
            const QSignalSpy chosen(&rig.view().table(), &ui::TableWidget::chosen);
            byKey ? rig.press(Qt::Key_Return) : rig.click(rig.button("King of hearts"));
            QCOMPARE(rested.size(), 1);
            QCOMPARE(chosen.size(), 0);
        }
    }

    void aTripleClickPlaysOneCard()
    {
        QApplication::setDoubleClickInterval(60'000);
        Rig rig;
        rig.start(trucAfter({}));
        const QSignalSpy chosen(&rig.view().table(), &ui::TableWidget::chosen);
        const QPoint point = rig.centreOf(rig.button("King of hearts"));
        for (int click = 0; click < 3; ++click) {
            QTest::mouseClick(rig.window().windowHandle(), Qt::LeftButton, {}, point);
            rig.waitForQuestion();
        }
        QApplication::setDoubleClickInterval(400);
        QCOMPARE(chosen.size(), 1);
    }

    void aKeyFromBeforeTheQuestionNeverAnswersIt()
    {
        Rig rig({}, {0, 0, 1h});
        rig.start(trucAfter({"9C", "raise"}));
        rig.press(Qt::Key_Return);
        rig.press(Qt::Key_Space);
        QCOMPARE(actionsIn(rig), 2U);

        rig.setPace(noWaiting);
        rig.start(trucAfter({"9C", "raise"}));
        QKeyEvent held(QEvent::KeyPress, Qt::Key_Return, {}, {}, true);
        QApplication::sendEvent(QApplication::focusWidget(), &held);
        QCOMPARE(actionsIn(rig), 2U);
    }

    void aFinishedTrickStaysWithItsWinnerMarkedAndCanBeRecalled()
    {
        Rig rig;
        rig.start(toFollow());
        ui::Millis shown{0};
        connect(&rig.view().queue(), &ui::AnimationQueue::began, this, [&](const ui::Beat& beat) {
            if (std::ranges::count(beat.scene.cards, ui::Mark::Winner, &ui::PlacedCard::mark) == 1)
                shown += beat.hold;
        });
        rig.enter();
        QVERIFY(shown * ui::paceAt(ui::Speed::Instant).hold > 800ms);
        rig.press(Qt::Key_L);
        QVERIFY(QApplication::focusWidget()->accessibleName().startsWith(
            "The last trick\nEast: seven of spades"));
        rig.press(Qt::Key_Escape);
        QVERIFY(qobject_cast<ui::CardButton*>(QApplication::focusWidget()));
    }

    void forcedCardsPlayThemselvesAndADecidedRoundCanBePlayedOut()
    {
        Rig rig;
        rig.window().setPreferences({.playsForcedCards = true});
        rig.start(numberedGame("troeven", 7));
        while (!rig.scene().aside) {
            QVERIFY(!rig.page().play().game().turn() || !rig.page().play().game().forcedAction());
            rig.enter();
        }
        rig.click(rig.button("Decided: play it out"));
        rig.waitForQuestion();
        QCOMPARE(actionsIn(rig), 33U);
    }

    void everyEventIsAnnouncedAndNoHiddenCardIsNamed()
    {
        forEachGame([]<class Rules>(Rules) {
            QStringList announced;
            Rig rig;
            connect(&ui::Announcer::of(rig.window()), &ui::Announcer::added, &rig.window(),
                    [&](const QString& text) { announced << text; });
            rig.navigator().startGame(numberedGame(Rules::name, 3));
            rig.waitForQuestion();
            for (int question = 0; question < 9; ++question, rig.enter()) {
                if (!rig.page().play().game().turn())
                    continue;
                const auto view = replay<Rules>(rig.record())->viewFor(Seat{0});
                const QString all = accessibleTexts(rig.view()).join('\n').toLower();
                for (const Card card : view.unseen())
                    QVERIFY2(!all.contains(ui::CardNames::of(card)), qPrintable(ui::CardNames::of(card)));
                for (const Card card : view.hand)
                    QVERIFY(rig.button(ui::CardNames::title(card)).isEnabled());
                QVERIFY(all.contains("north, ") && all.contains("dealer") && all.contains("you, "));
            }
            for (const QString& sentence : rig.story())
                QVERIFY2(announced.contains(sentence), qPrintable(sentence));
        });
    }

    void theLayoutHoldsAtEverySize()
    {
        Rig rig;
        for (const ui::GameKind& kind : ui::gameKinds()) {
            for (const QSize size :
                 {QSize(800, 600), QSize(800, 1200), QSize(1920, 600), QSize(3840, 2160)}) {
                rig.window().resize(size);
                rig.start(numberedGame(kind.name, 3));
                for (int question = 0; question < (size.width() > 2000 ? 2 : 11); ++question, rig.enter())
                    checkLayout(rig);
            }
        }
    }
};

QTEST_MAIN(Table)
#include "table_test.moc"
