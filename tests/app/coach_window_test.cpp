#include "app/coach/lesson_page.h"
#include "app/coach/rules_dialog.h"
#include "tests/support/rig.h"
#include "ui/games.h"

#include <QTabWidget>
#include <QTest>
#include <QTextBrowser>

using namespace estaminet;
using namespace estaminet::app;
using namespace estaminet::testing;

namespace {

using Kind = ui::Command::Kind;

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
                        QVERIFY(!cue.correction.isEmpty() &&
                                !accessibleTexts(rig.window()).filter(cue.correction).empty());
                        QCOMPARE(endOf(teacher.game().record()), cue.at);
                    }
                }
                if (&cue != &lesson.cues.back())
                    rig.press(Qt::Key_Return);
                if (rig.scene().escape) // The move stakes the game, so the table asks again.
                    rig.click(rig.button(rig.scene().choices.back().label));
            }
            QCOMPARE(teacher.game().record(), lesson.record);
            for (const Decision& decision : teacher.game().decisionsIn(lesson.record))
                QCOMPARE(std::ranges::binary_search(moves, decision.before), decision.seat == Seat{0});
            const ui::GameResult end = *kind.result(lesson.record, Seat{0});
            QCOMPARE(end.score, kind.name == "truc" ? (Score{12, 2}) : (Score{5, 8}));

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
};

QTEST_MAIN(CoachWindow)
#include "coach_window_test.moc"
