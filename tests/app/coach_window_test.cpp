#include "app/lessons/lesson_page.h"
#include "app/lessons/rules_dialog.h"
#include "tests/support/rig.h"
#include "ui/games.h"

#include <QAbstractButton>
#include <QScrollBar>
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

struct LessonStep {
    QString text;
    QStringList buttons;
    QString all; ///< That a screen reader finds.
};

/// What is on show at each cue, for somebody who presses Enter.
QList<LessonStep> stepsOfLesson(Rig& rig, QAction& lesson)
{
    lesson.trigger();
    const ui::LessonSession& teacher = dynamic_cast<LessonPage&>(rig.pages().top()).teacher();
    QList<LessonStep> steps;
    for (const ui::Cue& cue : teacher.lesson().cues) {
        Rig::waitUntil([&] { return teacher.cue() == &cue && !rig.view().queue().isBusy(); });
        steps << LessonStep{cue.text, {}, accessibleTexts(rig.pages().top()).join('\n') + cue.correction};
        for (const QAbstractButton* const button : rig.view().findChildren<QAbstractButton*>()) {
            if (button->isVisible())
                steps.back().buttons << button->accessibleName();
        }
        if (cue.kind == ui::Cue::Kind::Quiz) {
            rig.press(Qt::Key_H);
            rest(rig);
        }
        if (&cue != &teacher.lesson().cues.back())
            rig.press(Qt::Key_Return);
        if (rig.scene().escape)
            rig.click(rig.button(rig.scene().choices.back().label));
    }
    return steps;
}

QString rulesOnShow(Rig& rig)
{
    rig.press(Qt::Key_F1);
    const auto* const tabs = rig.window().findChild<RulesDialog*>()->findChild<QTabWidget*>();
    return qobject_cast<QTextBrowser*>(tabs->currentWidget())->toPlainText();
}

} // namespace

class CoachWindow : public QObject {
    Q_OBJECT

private slots:
    void eachLessonIsPlayedThroughAnswersEveryWrongMoveAndSavesNothing_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<bool>("isTactics");
        QTest::addColumn<QList<int>>("score");
        QTest::newRow("truc") << "truc" << false << QList{12, 2};
        QTest::newRow("truc's tactics") << "truc" << true << QList{12, 11};
        QTest::newRow("troeven") << "troeven" << false << QList{5, 8};
        QTest::newRow("troeven's tactics") << "troeven" << true << QList{6, 7};
    }

    void eachLessonIsPlayedThroughAnswersEveryWrongMoveAndSavesNothing()
    {
        QFETCH(const QString, game);
        QFETCH(const bool, isTactics);
        const ui::GameKind& kind = kindOf(game.toStdString());
        Rig rig;
        rig.start(numberedGame(kind.type.name, 7));
        const Record inPlay = rig.record();
        (isTactics ? rig.window().menus().tactics : rig.window().menus().lessons).at(&kind)->trigger();
        ui::LessonSession& teacher = dynamic_cast<LessonPage&>(rig.pages().top()).teacher();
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
        const GameResult end = *kind.type.result(lesson.record);
        QTEST((QList{end.score[Side::Even], end.score[Side::Odd]}), "score");

        rig.click(rig.button("Leave the lesson"));
        Rig::waitUntil([&] { return qobject_cast<PlayPage*>(&rig.pages().top()) != nullptr; });
        QCOMPARE(rig.record(), inPlay);
        QVERIFY(rig.historyFiles().empty());
    }

    void aFirstLessonExplainsEachTermAndButtonAsItBringsItIn_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QStringList>("terms");
        QTest::addColumn<QStringList>("buttons"); // Each with the words that teach it.
        QTest::newRow("truc") << "truc" << QStringList{"round", "deal",  "lead",  "trick", "suit",
                                                       "rank",  "stake", "raise", "bluff", "fold"}
                              << QStringList{"Hint=“Hint”", "Raise=“raise”", "Ask for a redeal=“redeal”",
                                             "Fold=“fold”", "My remainder=“My remainder” yourself"};
        QTest::newRow("troeven") << "troeven"
                                 << QStringList{"round", "deal",   "lead",       "trick",  "suit",
                                                "trump", "caller", "card point", "branch", "ball"}
                                 << QStringList{"Hint=“Hint”", "Last trick=“Last trick”"};
    }

    void aFirstLessonExplainsEachTermAndButtonAsItBringsItIn()
    {
        QFETCH(const QString, game);
        QFETCH(const QStringList, terms);
        QFETCH(const QStringList, buttons);
        Rig rig;
        const auto steps = stepsOfLesson(rig, *rig.window().menus().lessons.at(&kindOf(game.toStdString())));
        for (const QString& term : terms) {
            const auto first = std::ranges::find_if(
                steps, [&](const LessonStep& step) { return step.text.contains(term, Qt::CaseInsensitive); });
            QVERIFY2(first != steps.end() && first->text.contains(u'“' + term), qPrintable(term));
        }
        for (const QString& button : buttons) {
            const auto first = std::ranges::find_if(steps, [&](const LessonStep& step) {
                return !step.buttons.filter(QRegularExpression('^' + button.section('=', 0, 0))).empty();
            });
            QVERIFY2(first != steps.end() && first->text.contains(button.section('=', 1)),
                     qPrintable(button));
        }
    }

    void theSpanishSuitsReachTheLessonsAndTheRules()
    {
        Rig rig;
        rig.window().setPreferences({.spanishSuits = true});
        const ui::GameKind& kind = kindOf("truc");
        const QRegularExpression french("queen|jack|hearts|spades|clubs|diamonds",
                                        QRegularExpression::CaseInsensitiveOption);
        for (QAction* const lesson :
             {rig.window().menus().lessons.at(&kind), rig.window().menus().tactics.at(&kind)}) {
            QString said;
            for (const LessonStep& step : stepsOfLesson(rig, *lesson)) {
                QVERIFY2(!step.all.contains(french), qPrintable(step.all));
                said += step.text;
            }
            QVERIFY(said.contains("knight") && said.contains("page"));
            rig.pages().leave();
        }
        const QString rules = rulesOnShow(rig);
        QVERIFY2(rules.contains("king, knight, page, ten") && !rules.contains(french), qPrintable(rules));
        QVERIFY(rules.contains("Le Truc is Spanish") && rules.contains("1400s"));
    }

    void theCoachAgreesWithEveryMoveOfTheTactics()
    {
        for (const ui::GameKind* const kind : ui::kindsWith(&ui::GameKind::training)) {
            const Record record = kind->training->tactics().record;
            const coach::Review review(*kind->type.outline(record), Seat{0});
            QVERIFY(review.pending().size() > 5);
            std::vector<coach::Verdict> verdicts;
            kind->type.judge(record, {}, review.pending(), 1,
                             [&](const coach::Verdict& verdict) { verdicts.push_back(verdict); }, {});
            for (const coach::Verdict& verdict : verdicts)
                QVERIFY2(verdict.grade == coach::Grade::Good, verdict.played.c_str());
        }
    }

    void theRulesAreThoseOfTheTableWithItsHouseRules()
    {
        Rig rig;
        const ui::GameKind& kind = kindOf("troeven");
        rig.start(newGame(kind.type, {numberedGame("troeven", 7).seats, {{"lines", 5}, {"kapot", true}}},
                          GameNumber(7)));
        const QString text = rulesOnShow(rig);
        for (const char* const words :
             {"starts with 5", "is kapot", "Five branches", "Ties count for nothing", "Limburg"})
            QVERIFY2(text.contains(words), words);
        QVERIFY(text.contains(QChar::ObjectReplacementCharacter));
    }

    void theRulesNeverScrollSideways()
    {
        Rig rig;
        rig.window().resize(rig.window().minimumSize());
        rig.press(Qt::Key_F1);
        auto* const tabs = rig.window().findChild<RulesDialog*>()->findChild<QTabWidget*>();
        for (int tab = 0; tab < tabs->count(); ++tab) {
            tabs->setCurrentIndex(tab);
            const auto* const rules = qobject_cast<QTextBrowser*>(tabs->currentWidget());
            Rig::waitUntil([&] { return rules->verticalScrollBar()->isVisible(); });
            QCOMPARE(rules->horizontalScrollBar()->maximum(), 0);
        }
    }
};

QTEST_MAIN(CoachWindow)
#include "coach_window_test.moc"
