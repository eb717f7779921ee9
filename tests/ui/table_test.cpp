#include "core/games.h"
#include "tests/support/rig.h"
#include "tests/support/troeven_fixtures.h"
#include "tests/support/truc_fixtures.h"
#include "ui/adapters/game_adapter_for.h"
#include "ui/cards/card_names.h"
#include "ui/games.h"
#include "ui/truc/truc_staging.h"
#include "ui/widgets/announcer.h"

#include <QAccessible>
#include <QApplication>
#include <QSignalSpy>
#include <QTest>

#include <atomic>
#include <thread>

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

/// The opponent has said "My remainder" under the rule sheet's rule.
app::SavedGame facingRemainder(std::optional<Score> score = {})
{
    app::SavedGame game = trucAfter({"9C", "remainder"});
    game.setup.record.rules["refused_remainder"] = std::string("game");
    game.setup.record.score = score;
    return game;
}

app::SavedGame annAndBob()
{
    app::SavedGame game = trucAfter({});
    game.setup.seats = {{"Ann"}, {"Bob"}};
    return game;
}

QStringList labelsOn(Rig& rig)
{
    QStringList labels;
    for (const ui::Choice& choice : rig.scene().choices)
        labels << choice.label;
    return labels;
}

bool showsAHand(const ui::Scene& scene)
{
    return std::ranges::any_of(scene.cards, [](const ui::PlacedCard& card) {
        return card.face && card.pile.kind == ui::Pile::Kind::Hand;
    });
}

void type(Rig& rig, char key)
{
    QTest::keyClick(rig.window().windowHandle(), key);
}

std::atomic<int> thoughtsBegun;
std::atomic<int> thoughtsStopped;

/// Le Truc with a computer that thinks until it is told to stop.
struct EndlessRules : truc::Rules {
    struct Thinker : truc::Player {
        truc::Action choose(const truc::View& view, Seed /*seed*/, const std::stop_token& stop) override
        {
            ++thoughtsBegun;
            while (!stop.stop_requested())
                std::this_thread::sleep_for(1ms);
            ++thoughtsStopped;
            return view.legalActions().front();
        }
    };

    static std::unique_ptr<truc::Player> makePlayer(Level /*level*/) { return std::make_unique<Thinker>(); }
};

struct EndlessStaging : ui::TrucStaging {
    using Rules = EndlessRules;
    using TrucStaging::TrucStaging;
};

struct StagingWithoutQuestions : ui::TrucStaging {
    using TrucStaging::TrucStaging;
    void ask() const = delete;
};

static_assert(ui::Staging<EndlessStaging> && !ui::Staging<StagingWithoutQuestions>);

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
                if (playable != rig.scene().cards.end())
                    rig.click(rig.button(playable->name));
                else // A second press goes to the other button.
                    rig.click(rig.button(rig.scene().choices[rig.scene().escape ? 1 : 0].label));
            }
            QCOMPARE(rig.record().game, kind.name);
            QVERIFY(rig.button("Rematch").hasFocus());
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
        rig.click(rig.button("Refuse: Baker scores 1"));
        rig.waitForQuestion();
        QCOMPARE(rig.scene().notice->title, "Baker scores 1 point");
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
            "The last trick\nBaker: seven of spades"));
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
                QVERIFY(all.contains("baker, ") && all.contains("dealer") && all.contains("you, "));
            }
            for (const QString& sentence : rig.story())
                QVERIFY2(announced.contains(sentence), qPrintable(sentence));
        });
    }

    void aHeldKeyStopsAtTheCurtain()
    {
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Space}) {
            Rig rig;
            rig.start(annAndBob());
            rig.enter();
            // X11's repeats under load: unmarked, but each press has the time of the release before it.
            for (quint64 time = 1; time < 9; ++time) {
                for (const QEvent::Type kind : {QEvent::KeyPress, QEvent::KeyRelease}) {
                    QKeyEvent event(kind, key, {}, 36, 0, 0);
                    event.setTimestamp(1000 * static_cast<quint64>(key) + time +
                                       (kind == QEvent::KeyRelease ? 1 : 0));
                    QApplication::sendEvent(QApplication::focusWidget(), &event);
                }
                rig.waitForQuestion();
            }
            QCOMPARE(actionsIn(rig), 1U);
            QCOMPARE(rig.scene().notice->title, "Over to Bob");
        }
    }

    void keysWithoutATimestampAsAScreenReaderPassesThemOnAreNotRepeats()
    {
        Rig rig;
        rig.start(annAndBob());
        for (int time = 0; time < 3; ++time) {
            for (const QEvent::Type kind : {QEvent::KeyPress, QEvent::KeyRelease}) {
                QKeyEvent event(kind, Qt::Key_Return, {}, 36, 0, 0);
                QApplication::sendEvent(QApplication::focusWidget(), &event);
            }
            rig.waitForQuestion();
        }
        QCOMPARE(actionsIn(rig), 1U);
        QVERIFY(showsAHand(rig.scene()));
    }

    void foldIsNotThereUntilTheCardsShow()
    {
        Rig rig({}, frozen);
        rig.navigator().startGame(numberedGame("truc", 7));
        int dealingBeats = 0;
        connect(&rig.view().queue(), &ui::AnimationQueue::began, &rig.view(), [&](const ui::Beat& beat) {
            dealingBeats += showsAHand(beat.scene) ? 0 : 1;
            QVERIFY(showsAHand(beat.scene) || !beat.scene.aside);
        });
        Rig::waitUntil([&] {
            rig.view().queue().finish();
            return rig.scene().aside.has_value();
        });
        QVERIFY(dealingBeats > 6);
    }

    void foldIsGuardedLikeTheButtonsOnTheTable()
    {
        Rig rig({}, {0, 0, 1h});
        rig.start(trucAfter({}));
        rig.click(rig.button("Fold: Baker scores 1"));
        QCOMPARE(actionsIn(rig), 0U);
    }

    void undoAmongPeopleWaitsForConsentWithTheHandsCovered()
    {
        Rig rig;
        rig.start(annAndBob());
        rig.enter();
        rig.click(rig.button("Fold: Bob scores 1"));
        rig.waitForQuestion();
        QCOMPARE(labelsOn(rig), QStringList{"Next round"});
        for (const Qt::Key no : {Qt::Key_Return, Qt::Key_Escape}) {
            rig.press(Qt::Key_Z, Qt::ControlModifier);
            rig.waitForQuestion();
            QCOMPARE(rig.scene().notice->title, "Does Bob agree?");
            rig.press(no);
            rig.waitForQuestion();
            QCOMPARE(labelsOn(rig), QStringList{"Next round"});
        }
        rig.press(Qt::Key_Z, Qt::ControlModifier);
        rig.waitForQuestion();
        rig.click(rig.button("I am Bob: I agree"));
        rig.waitForQuestion();
        QCOMPARE(actionsIn(rig), 0U);
        QCOMPARE(rig.scene().notice->title, "Over to Ann");
        QVERIFY(!showsAHand(rig.scene()));
    }

    void whateverStakesOrGivesUpTheGameTakesASecondPressElsewhere_data()
    {
        QTest::addColumn<QStringList>("actions");
        QTest::addColumn<int>("northsScore");
        QTest::addColumn<QString>("label");
        QTest::addColumn<QString>("action");
        const QStringList remainder{"9C", "remainder"};
        const QStringList raise{"9C", "raise"};
        QTest::newRow("remainder") << QStringList() << 0 << "My remainder: play for the game" << "remainder";
        QTest::newRow("its acceptance") << remainder << 0 << "Accept: play for the game" << "accept";
        QTest::newRow("its refusal") << remainder << 0 << "Refuse: Baker wins the game" << "refuse";
        QTest::newRow("a raise") << QStringList() << 10 << "Raise to 2" << "raise";
        QTest::newRow("a raise accepted") << raise << 10 << "Accept: play for 2" << "accept";
        QTest::newRow("a raise refused") << raise << 11 << "Refuse: Baker wins the game" << "refuse";
        QTest::newRow("a fold") << QStringList() << 11 << "Fold: Baker wins the game" << "fold 0";
    }

    void whateverStakesOrGivesUpTheGameTakesASecondPressElsewhere()
    {
        QFETCH(const QStringList, actions);
        QFETCH(const int, northsScore);
        QFETCH(const QString, label);
        app::SavedGame game = facingRemainder(Score{0, northsScore});
        game.setup.record.rounds[0].actions.clear();
        for (const QString& action : actions)
            game.setup.record.rounds[0].actions.push_back(action.toStdString());
        Rig rig;
        rig.start(game);

        const QPoint place = rig.centreOf(rig.button(label));
        for (int click = 0; click < 5; ++click)
            QTest::mouseClick(rig.window().windowHandle(), Qt::LeftButton, {}, place);
        for (const Qt::Key back : {Qt::Key_Return, Qt::Key_Escape}) {
            QCOMPARE(labelsOn(rig).front(), "No, go back");
            rig.press(back);
            rig.click(rig.button(label));
        }
        QCOMPARE(rig.record(), game.setup.record);
        rig.click(rig.button(labelsOn(rig).back()));
        QTEST(QString::fromStdString(rig.record().rounds[0].actions.at(actions.size())), "action");
    }

    void aRemainderIsAnsweredByAcceptOrFoldWhereARefusalCostsTheGame()
    {
        Rig rig;
        rig.start(facingRemainder());
        QCOMPARE(labelsOn(rig), (QStringList{"Accept: play for the game", "Fold: Baker scores 1",
                                             "Refuse: Baker wins the game"}));
        QVERIFY(rig.scene().choices.back().isMinor);
        rig.enter();
        QCOMPARE(rig.record().rounds[0].actions.back(), "fold 0");
        rig.start(trucAfter({"9C", "remainder"}));
        QCOMPARE(labelsOn(rig), (QStringList{"Accept: play for the game", "Refuse: Baker scores 1"}));
    }

    void directKeysPlayACardNameTrumpsAskAndAnswer()
    {
        const auto actionOf = [](const app::SavedGame& game, char key) {
            Rig rig;
            rig.start(game);
            const std::size_t before = actionsIn(rig);
            type(rig, key);
            return actionsIn(rig) > before ? rig.record().rounds[0].actions[before] : "";
        };
        QCOMPARE(actionOf(trucAfter({}), '2'), "KH");
        QCOMPARE(actionOf(trucAfter({}), '4'), "");
        QCOMPARE(actionOf(trucAfter({}), 'u'), "raise");
        QCOMPARE(actionOf(trucAfter({}), 'g'), "");
        QCOMPARE(actionOf(trucAfter({"9C", "raise"}), 'a'), "accept");
        QCOMPARE(actionOf(trucAfter({"9C", "raise"}), 'n'), "refuse");
        QCOMPARE(actionOf(preparedGame("troeven", Pack()), '2'), "trump H");
    }

    void theFocusShowsOnlyWhileTheKeyboardIsUsed()
    {
        Rig rig;
        rig.start(trucAfter({}));
        const auto rings = [&] {
            return std::ranges::count(rig.view().table().sprites(), true, &ui::Sprite::ringed);
        };
        QTest::mouseClick(rig.window().windowHandle(), Qt::LeftButton, {}, {20, 100});
        QCOMPARE(rings(), 0);
        rig.press(Qt::Key_Right);
        QCOMPARE(rings(), 1);
    }

    void theCardThatIsWinningAnUnfinishedTrickIsMarked()
    {
        app::SavedGame game = toFollow();
        game.setup.record.rounds[0].actions = {"trump D", "7S", "7D", "AS"};
        std::swap(game.setup.seats[1], game.setup.seats[3]);
        Rig rig;
        rig.start(game);
        const auto leader = std::ranges::find(rig.scene().cards, ui::Mark::Leader, &ui::PlacedCard::mark);
        QVERIFY(leader != rig.scene().cards.end());
        QCOMPARE(leader->name, "Seven of diamonds, played by Baker 2. It is winning the trick.");
    }

    void aThoughtInProgressIsStoppedByUndoANewGameAndClosing()
    {
        ui::GameKind kind = kindOf("truc");
        kind.makeAdapter = [](const Record& record, const ui::SeatNames& names) {
            return std::make_unique<ui::GameAdapterFor<EndlessStaging>>(record, names);
        };
        app::SavedGame game = trucAfter({"9C"});
        game.kind = &kind;
        const auto waitForThoughts = [](int begun, int stopped) {
            Rig::waitUntil([=] { return thoughtsBegun == begun && thoughtsStopped == stopped; });
        };
        {
            Rig rig;
            rig.navigator().startGame(game);
            waitForThoughts(1, 0);
            rig.navigator().page().make(app::Page::Move::Undo);
            waitForThoughts(1, 1);
            rig.waitForQuestion();
            QCOMPARE(actionsIn(rig), 0U);
            for (int time = 2; time <= 3; ++time) {
                rig.navigator().startGame(game);
                waitForThoughts(time, time - 1);
            }
            QCOMPARE(rig.record(), game.setup.record);
        }
        waitForThoughts(3, 3);
    }
};

QTEST_MAIN(Table)
#include "table_test.moc"
