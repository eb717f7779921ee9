#include "app/coach/lesson_page.h"
#include "app/coach/review_page.h"
#include "app/coach/rules_dialog.h"
#include "core/games.h"
#include "tests/support/rig.h"
#include "tests/support/truc_fixtures.h"

#include <QTabWidget>
#include <QTest>
#include <QTextBrowser>

using namespace estaminet;
using namespace estaminet::app;
using namespace estaminet::testing;

namespace {

using Kind = ui::Command::Kind;

int facesInHands(const ui::Scene& scene)
{
    return static_cast<int>(std::ranges::count_if(scene.cards, [](const ui::PlacedCard& card) {
        return card.face && card.pile.kind == ui::Pile::Kind::Hand;
    }));
}

/// The actions that a scene lets a person try, and the one that Enter would take.
struct Offer {
    std::vector<std::string> actions;
    std::string marked;
};

Offer offerIn(const ui::Scene& scene)
{
    Offer offer;
    const auto add = [&offer](const ui::Command& command, bool isDefault) {
        offer.actions.push_back(command.action);
        offer.marked = isDefault ? command.action : offer.marked;
    };
    for (const ui::PlacedCard& card : scene.cards) {
        if (card.control && card.control->use != ui::CardControl::Use::Barred)
            add(card.control->command, card.control->isDefault);
    }
    for (const ui::Choice& choice : scene.choices)
        add(choice.command, choice.isDefault);
    return offer;
}

void rest(Rig& rig)
{
    Rig::waitUntil([&] { return !rig.view().queue().isBusy(); });
}

ui::Scene hinted(Rig& rig)
{
    rig.press(Qt::Key_H);
    Rig::waitUntil([&] { return !rig.scene().advice.isEmpty() && rig.isAsking(); });
    return rig.scene();
}

/// Seat 0 has refused "My remainder" with three sevens, and a second round is in play.
SavedGame blunderedGame()
{
    SavedGame game =
        preparedGame("truc", truc::testing::packFor("7H 7S 7C", "KD QD 9D"), {"7H", "remainder", "refuse"});
    game.setup.record.rounds.push_back({truc::testing::packFor("AS KS QS", "8C 9C TC"), {"AS"}});
    return *GameFile::parse(GameFile::text(game));
}

ReviewPage& judgedReview(Rig& rig)
{
    auto& page = dynamic_cast<ReviewPage&>(rig.navigator().page());
    Rig::waitUntil([&] { return !page.reviewer().isRunning(); });
    rest(rig);
    return page;
}

} // namespace

class CoachWindow : public QObject {
    Q_OBJECT

private slots:
    void eachLessonIsPlayedThroughAnswersEveryWrongMoveAndSavesNothing()
    {
        for (const ui::GameKind& kind : ui::gameKinds()) {
            Rig rig;
            rig.start(numberedGame(kind.name, 7));
            const Record inPlay = rig.record();
            rig.window().menus().lessons.at(&kind)->trigger();
            ui::LessonSession& teacher = dynamic_cast<LessonPage&>(rig.navigator().page()).teacher();
            const ui::Lesson lesson = teacher.lesson();
            std::vector<Moment> moves;
            for (const ui::Cue& cue : lesson.cues) {
                Rig::waitUntil([&] { return teacher.cue() && !rig.view().queue().isBusy(); });
                QVERIFY(!accessibleTexts(rig.window()).filter(cue.text).empty());
                if (teacher.awaitsMove()) {
                    moves.push_back(cue.at);
                    const std::string right = lesson.record.rounds[cue.at.rounds - 1].actions[cue.at.actions];
                    Offer offer = offerIn(rig.scene());
                    QCOMPARE(offer.marked, cue.kind == ui::Cue::Kind::Show ? right : "");
                    std::erase(offer.actions, right);
                    for (const std::string& wrong : offer.actions) {
                        teacher.choose({Kind::Act, wrong});
                        rest(rig);
                        QVERIFY(!cue.correction.isEmpty() && rig.scene().advice.endsWith(cue.correction));
                        QCOMPARE(endOf(teacher.game().record()), cue.at);
                    }
                }
                if (&cue != &lesson.cues.back())
                    rig.press(Qt::Key_Return);
            }
            QCOMPARE(teacher.game().record(), lesson.record);
            for (const Decision& decision : teacher.game().decisionsIn(lesson.record))
                QCOMPARE(std::ranges::binary_search(moves, decision.before), decision.seat == Seat{0});
            const ui::GameResult end = *kind.result(lesson.record, Seat{0});
            QCOMPARE(end.score, kind.name == "truc" ? (Score{12, 1}) : (Score{5, 8}));

            rig.click(rig.button("Leave the lesson"));
            Rig::waitUntil([&] { return qobject_cast<PlayPage*>(&rig.navigator().page()) != nullptr; });
            QCOMPARE(rig.record(), inPlay);
            QVERIFY(rig.historyFiles().empty());
        }
    }

    void theRulesAreThoseOfTheTableWithItsHouseRules()
    {
        Rig rig;
        const ui::GameKind& kind = kindOf("troeven");
        rig.start(newGame(kind, {numberedGame("troeven", 7).setup.seats, {{"lines", 5}, {"kapot", true}}},
                          GameNumber(7)));
        rig.press(Qt::Key_F1);
        const auto* const tabs = rig.window().findChild<RulesDialog*>()->findChild<QTabWidget*>();
        const QString text = qobject_cast<QTextBrowser*>(tabs->currentWidget())->toPlainText();
        for (const char* const words :
             {"starts with 5", "is kapot", "Five branches", "Ties count for nothing"})
            QVERIFY2(text.contains(words), words);
        QVERIFY(text.contains(QChar::ObjectReplacementCharacter));
    }

    void aHintMarksTheMastersMoveWhereverTheHiddenCardsLie()
    {
        forEachGame([]<class Rules>(Rules) {
            const Pack pack = GameNumber(5).pack(0);
            const std::vector<std::string> call(Rules::seatCount == 4 ? 1 : 0, "trump H");
            QStringList hints;
            for (const Pack& dealt : {pack, pack.swapped(5, 12).swapped(7, 30)}) {
                Rig rig;
                const SavedGame game = preparedGame(Rules::name, dealt, call);
                rig.start(game);
                const ui::Scene scene = hinted(rig);
                hints << scene.advice;
                const auto view = replay<Rules>(rig.record())->viewFor(Seat{0});
                const Seed seed = game.setup.number.thinkingSeed(0, static_cast<int>(call.size()));
                const std::string masters =
                    Rules::spell(Rules::makePlayer(Level::Master)->choose(view, seed, {}));
                QCOMPARE(offerIn(scene).marked, masters);
                QVERIFY(rig.page().game()->setup.usedHints);
                rig.press(Qt::Key_Return);
                QCOMPARE(rig.record().rounds[0].actions.at(call.size()), masters);
            }
            QCOMPARE(hints[0], hints[1]);
        });
    }

    void aHintThatComesAfterTheMoveIsDropped()
    {
        Rig rig;
        rig.start(preparedGame("troeven", GameNumber(5).pack(0), {"trump H"}));
        rig.page().make(Page::Move::Hint);
        rig.page().play().choose({Kind::Act, offerIn(rig.scene()).marked});
        rig.waitForQuestion();
        QVERIFY(rig.scene().advice.isEmpty() && !rig.page().game()->setup.usedHints);
    }

    void aReviewShowsAMistakeAndLetsAnotherMoveBeTried()
    {
        Rig rig;
        rig.start(blunderedGame());
        const Record inPlay = rig.record();
        rig.press(Qt::Key_R);
        ReviewPage& page = judgedReview(rig);
        auto& chart = *page.findChild<ui::ChanceChart*>();
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.pointOf({{1, 2}, 1}).toPoint());
        rest(rig);
        QCOMPARE(page.replay().now(), (Moment{1, 2}));
        QVERIFY(rig.scene().advice.startsWith("Played next: Refusing. A mistake"));
        QVERIFY(rig.scene().advice.contains("Accept: you cannot lose this round."));

        rig.press(Qt::Key_T);
        rig.waitForQuestion();
        QCOMPARE(rig.page().game()->setup.packs.size(), 1U); // Not that of the round in play.
        rig.button("My remainder: play for the game").click();
        for (rig.waitForQuestion(); !rig.isOver();)
            rig.enter();
        rig.button("Back to the review").click();
        Rig::waitUntil([&] { return &rig.navigator().page() == &page; });
        rig.press(Qt::Key_Escape);
        Rig::waitUntil([&] { return qobject_cast<PlayPage*>(&rig.navigator().page()) != nullptr; });
        QCOMPARE(rig.record(), inPlay);
        QVERIFY(rig.historyFiles().empty());
        QCOMPARE(GameFile::read(rig.folders().data + "/truc.estaminet")->setup.record, inPlay);
    }

    void aReviewNeverOpensTheRoundInPlay()
    {
        Rig rig;
        SavedGame game = blunderedGame();
        for (const int persons : {1, 2}) {
            game.setup.seats[1].level = persons == 1 ? std::optional(Level::Novice) : std::nullopt;
            rig.navigator().review(game);
            const ReviewPage& page = judgedReview(rig);
            for (const int key : {Qt::Key_PageUp, Qt::Key_O})
                rig.press(key);
            rest(rig);
            QCOMPARE(facesInHands(rig.scene()), 6);
            rig.press(Qt::Key_PageDown);
            rest(rig);
            QCOMPARE(facesInHands(rig.scene()), persons == 1 ? 3 : 0);
            QVERIFY(!rig.button("Play on from here").isEnabled());
            if (persons == 2) {
                rig.press(Qt::Key_N);
                judgedReview(rig);
                QCOMPARE(page.reviewer().review().verdicts().rbegin()->first, (Moment{1, 1}));
            }
        }
    }

    void judgingCanBeCancelledAndTakenUpAgain()
    {
        Rig rig;
        rig.navigator().review(blunderedGame());
        rig.button("Cancel").click();
        QCOMPARE(judgedReview(rig).reviewer().review().pending().size(), 2U);
        rig.button("Judge the rest").click();
        QCOMPARE(judgedReview(rig).reviewer().review().verdicts().size(), 2U);
    }
};

QTEST_MAIN(CoachWindow)
#include "coach_window_test.moc"
#include "ui/games.h"
