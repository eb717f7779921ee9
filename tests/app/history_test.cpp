#include "app/history/history_dialog.h"
#include "app/history/statistics.h"
#include "tests/support/rig.h"

#include <QTest>

using namespace estaminet;
using namespace estaminet::app;
using namespace estaminet::testing;

namespace {

/// A game of Le Truc from 11–11, which the person raises and wins, or raises and gives up.
void store(const Folders& folders, int day, bool won, bool usedUndo = false)
{
    SavedGame game = preparedGame("truc", Pack(), {"raise", won ? "refuse" : "fold 0"});
    game.setup.record.score = Score{11, 11};
    game.setup.usedUndo = usedUndo;
    game.started = QDate(2026, 3, day).startOfDay();
    QVERIFY(!writeAtomically(folders.history() + QString("/%1.estaminet").arg(day), GameFile::text(game)));
}

Summaries scanned(const Folders& folders)
{
    const HistoryModel model({folders});
    Rig::waitUntil([&] { return model.isComplete(); });
    return model.games();
}

QList<bool> resultsIn(const Folders& folders)
{
    QList<bool> results;
    for (const GameSummary& game : scanned(folders))
        results << game.won().value();
    return results;
}

} // namespace

class History : public QObject {
    Q_OBJECT

private slots:
    void statisticsFollowFromTheRecordsAndADamagedFileHidesNoOther()
    {
        const QTemporaryDir root;
        const Folders folders = foldersIn(root.path());
        int day = 7;
        for (const bool won : {true, true, true, false, true, false, false})
            store(folders, ++day, won, won);
        QVERIFY(!writeAtomically(folders.history() + "/torn.estaminet", "{"));

        for (const bool cached : {false, true}) {
            QCOMPARE(QDir(folders.cache).exists(), cached);
            const Summaries games = scanned(folders);
            QCOMPARE(games.size(), 8U);
            const Statistics totals = gatherStatistics(games).at({"truc", Level::Novice});
            QCOMPARE((QList{totals.won, totals.lost, totals.helped, totals.streak, totals.bestStreak}),
                     (QList{4, 3, 4, -2, 3}));
            QCOMPARE((QList{totals.ventures.made, totals.ventures.paid}), (QList{7, 4}));
            QCOMPARE(totals.form.back().form, 4.0 / 7);
        }
    }

    void theIndexIsOnlyACache()
    {
        const QTemporaryDir root;
        const Folders folders = foldersIn(root.path());
        store(folders, 1, true);
        store(folders, 2, true);
        QCOMPARE(resultsIn(folders), (QList{true, true}));
        store(folders, 2, false, true);
        QCOMPARE(resultsIn(folders), (QList{false, true}));
        const QString index = QDir(folders.cache).entryInfoList(QDir::Files).front().filePath();
        QVERIFY(!writeAtomically(index, contentsOf(index).chopped(9)));
        QCOMPARE(resultsIn(folders), (QList{false, true}));
    }

    void deletingRemovesOnlyTheChosenGames()
    {
        const QTemporaryDir root;
        const Folders folders = foldersIn(root.path());
        for (int day = 1; day <= 3; ++day)
            store(folders, day, day == 2);
        HistoryModel model({folders});
        Rig::waitUntil([&] { return model.isComplete(); });
        QVERIFY(model.deleteGames({0, 2}).empty());
        QCOMPARE(model.data(model.index(0, HistoryModel::Outcome), Qt::DisplayRole).toString(), "Won");
        QCOMPARE(resultsIn(folders), QList{true});
    }

    void aPastGameIsSteppedThroughAndTheGameInPlayWaits()
    {
        Rig rig;
        store(rig.folders(), 1, true);
        rig.start(numberedGame("troeven", 7));
        const Record inPlay = rig.record();
        rig.window().menus().history->trigger();
        const auto* const dialog = rig.window().findChild<HistoryDialog*>();
        Rig::waitUntil([&] { return dialog->model().isComplete(); });
        for (QAbstractButton* const button : dialog->findChildren<QAbstractButton*>()) {
            if (button->text() == "&Review")
                button->click();
        }
        for (int step = 0; step < 2; ++step)
            rig.button("Forward").click();
        rig.view().queue().finish();
        QCOMPARE(rig.scene().notice->title, "You win the game");
        rig.navigator().leave();
        QCOMPARE(rig.record(), inPlay);
    }
};

QTEST_MAIN(History)
#include "history_test.moc"
