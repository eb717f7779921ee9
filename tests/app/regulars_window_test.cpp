#include "app/regulars/chalkboard_page.h"
#include "app/regulars/contest_table_page.h"
#include "app/regulars/watch_page.h"
#include "tests/support/regulars.h"
#include "tests/support/rig.h"

#include <QMessageBox>
#include <QRegularExpression>
#include <QTest>

using namespace estaminet;
using namespace estaminet::app;
using namespace estaminet::testing;
using regulars::Club;
using regulars::Contest;

namespace {

Contest contestOf(std::string_view game, std::uint64_t seed)
{
    const regulars::Format& format = *regulars::findFormat(game);
    return Contest::drawn(format, {}, regulars::cupsOf(*format.type).front(), {}, Seed{seed});
}

ClubFile& clubOf(Rig& rig)
{
    return rig.navigator().regulars.club();
}

template <class SomePage>
bool shows(Rig& rig)
{
    return dynamic_cast<SomePage*>(&rig.pages().top()) != nullptr;
}

/// Sits down, and waits for the other tables and for the first question.
void sitDown(Rig& rig, const Contest& contest)
{
    rig.navigator().regulars.sitDown(contest);
    Rig::waitUntil([&] { return clubOf(rig).contest(contest.id())->tablesToPlay().empty(); });
    rig.waitForQuestion();
}

void finishRound(Rig& rig)
{
    while (rig.page().play().flow().next() != Flow::Step::AskForNextRound)
        rig.enter();
}

QString stripOf(Rig& rig)
{
    return dynamic_cast<ContestTablePage&>(rig.page()).strip().words();
}

} // namespace

class RegularsWindow : public QObject {
    Q_OBJECT

private slots:
    void enterAloneLeadsThroughAWholeEveningWhoseGamesAreInTheHistory()
    {
        Rig rig;
        rig.navigator().showOpening();
        rig.click(rig.button("Card evening"));
        rig.waitForWords("Tables for game 1");
        const int games = regulars::formats().front().size.games;
        for (int game = 1; game <= games; ++game) {
            rig.waitForWords(QString("Tables for game %1").arg(game));
            rig.press(Qt::Key_Return);
            QVERIFY(shows<ContestTablePage>(rig));
            rig.waitForQuestion();
            rig.playToTheEnd();
            Rig::waitUntil([&] { return rig.page().gameEnd(); });
            rig.press(Qt::Key_Return);
            QVERIFY(shows<ChalkboardPage>(rig));
        }
        rig.waitForWords("Final standing");
        QCOMPARE(std::ssize(rig.services().games.pastGames().latest(typeOf("truc"), 99)), games);
        rig.press(Qt::Key_Return);
        rig.waitForWords("Tables for game 1");
        rig.click(rig.button("Last evening"));
        rig.waitForWords("Final standing");
    }

    void theOtherTablesShowOnlyRoundsThatThePersonHasFinished()
    {
        Rig rig;
        const Contest contest = contestOf("troeven", 1);
        sitDown(rig, contest);
        QVERIFY(stripOf(rig).startsWith("Who holds your cards"));
        QVERIFY(!stripOf(rig).contains(QRegularExpression("won|lost|tied")));
        finishRound(rig);
        QCOMPARE(stripOf(rig).count(QRegularExpression("(won|lost|tied) \\d+–\\d+")), 3);
        rig.click(rig.button("Watch the others"));
        auto& watch = dynamic_cast<WatchPage&>(rig.pages().top());
        Rig::waitUntil([&] { return watch.isPaused(); });
        for (const int key : {Qt::Key_PageDown, Qt::Key_Right, Qt::Key_Right})
            rig.press(key);
        QVERIFY((watch.replay().game().record().rounds ==
                 std::vector{(*clubOf(rig).contest(contest.id()))[{0, 1}]->rounds.front()}));
        QVERIFY(!watch.game() && !watch.mayDiscloseGame());
        const QString number = QString::number(contest.gameAt({}).number.value());
        QVERIFY(!(accessibleTexts(rig.window()).join(' ') + rig.window().windowTitle()).contains(number));
        rig.press(Qt::Key_Escape);
        rig.waitForQuestion();
        rig.playToTheEnd();
        QVERIFY(!clubOf(rig).contest(contest.id())->wasHelped);
    }

    void thereIsNoHintUndoOrTutorAndCardsSeenElsewhereCostTheCup()
    {
        Rig rig;
        const Contest contest = contestOf("troeven", 1);
        rig.start(contest.gameAt({}).restarted());
        rig.enter(3);
        sitDown(rig, contest);
        Preferences tutored;
        tutored.tutor = true;
        rig.page().apply(tutored);
        rig.enter(3);
        QVERIFY(!rig.page().can(Page::Move::Hint) && !rig.page().can(Page::Move::Undo));
        QVERIFY(!rig.page().mayDiscloseGame() && !rig.page().game()->help.has(Help::Kind::Tutor));
        rig.playToTheEnd();
        rig.navigator().regulars.show();
        rig.waitForWords("wins you no cup");
    }

    void anEveningGoesOnAfterARestartAndUnderANewName()
    {
        const QTemporaryDir home;
        const Contest contest = contestOf("troeven", 2);
        Record left;
        {
            Rig rig(home.path());
            sitDown(rig, contest);
            rig.enter(3);
            left = rig.record();
            rig.navigator().showOpening();
            QTest::qWait(1); // The table goes.
            rig.services().renamePerson(Person("Ann"));
        }
        Rig rig(home.path());
        rig.navigator().showOpening();
        rig.waitForWords("Your card evening is waiting");
        rig.click(rig.button("Card evening"));
        rig.waitForWords("Tables for game 1");
        rig.click(rig.button("Continue game 1 of 4"));
        QVERIFY(rig.record() == left);
        QCOMPARE(rig.page().game()->seats.front().name, "Ann");
        QVERIFY(!rig.page().game()->help.spoilsResult());
        rig.services().settings.setPerson(Person("Bob"));
        QCOMPARE(rig.navigator().regulars.honours(), "");
    }

    void aLastGameThatWasSavedJustBeforeAKillStillWinsTheCup()
    {
        Contest contest;
        for (std::uint64_t seed = 0; !contest.format || !winsCup(contest); ++seed) {
            contest = contestOf("truc", seed);
            playEvening(contest, Level::Regular);
        }
        const SavedGame last = playedAs(Level::Regular, contest, contest.gameCount() - 1);
        contest.records.back() = std::vector<std::optional<Record>>(contest.tableCount());
        Rig rig;
        clubOf(rig).change([&](Club& club) { club.begin(contest); });
        rig.services().games.start(last);
        rig.navigator().regulars.show();
        rig.waitForWords("You win the Kitchen Cup!");
        rig.press(Qt::Key_Return);
        rig.waitForWords("Card evening for the Back Room Cup");
        rig.press(Qt::Key_Escape);
        rig.waitForWords("Winner of the Kitchen Cup in Le Truc");
    }

    void theGameOfAnEveningThatWasGivenUpCanBeFinishedAtAPlainTable()
    {
        Rig rig;
        const Contest contest = contestOf("troeven", 3);
        sitDown(rig, contest);
        rig.enter(3);
        const SavedGame game = *rig.page().game();
        rig.navigator().regulars.show();
        rig.waitForWords("Tables for game 1");
        rig.click(rig.button("Give up…"));
        const auto* const question = rig.window().findChild<QMessageBox*>();
        QVERIFY(question);
        for (QAbstractButton* const button : question->buttons()) {
            if (question->buttonRole(button) == QMessageBox::AcceptRole)
                button->click();
        }
        QVERIFY(!clubOf(rig).contest(contest.id()));
        rig.navigator().regulars.goOnFrom(game);
        QVERIFY(rig.record() == game.record && !shows<ContestTablePage>(rig));
    }
};

QTEST_MAIN(RegularsWindow)
#include "regulars_window_test.moc"
