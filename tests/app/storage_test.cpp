#include "tests/support/full_disk.h"
#include "tests/support/rig.h"
#include "ui/troeven/pad_file.h"

#include <QSignalSpy>
#include <QTest>

using namespace estaminet;
using namespace estaminet::app;
using namespace estaminet::testing;

namespace {

QString currentPath(const Rig& rig, const QString& game)
{
    return rig.folders().data + '/' + game + ".estaminet";
}

Record savedRecord(Rig& rig, const QString& game)
{
    rig.navigator().flush();
    return GameFile::read(currentPath(rig, game))->setup.record;
}

QList<QByteArray> historyContents(Rig& rig)
{
    QList<QByteArray> contents;
    for (const QString& path : rig.historyFiles())
        contents << contentsOf(path);
    return contents;
}

} // namespace

class Storage : public QObject {
    Q_OBJECT

private slots:
    void everyActionIsSavedAndARestartContinues()
    {
        const QTemporaryDir root;
        Record played;
        {
            Rig rig(root.path());
            rig.start(numberedGame("troeven", 7));
            for (int question = 0; question < 4; ++question) {
                rig.enter();
                QCOMPARE(savedRecord(rig, "troeven"), rig.record());
            }
            played = rig.record();
        }
        Rig rig(root.path());
        QVERIFY(rig.button("Troeven").accessibleDescription().endsWith("Continue at 7–7"));
        rig.click(rig.button("Troeven"));
        rig.waitForQuestion();
        QCOMPARE(rig.record(), played);
        QVERIFY(rig.historyFiles().empty());
    }

    void abandonedAndFinishedGamesMoveToTheHistoryOnce()
    {
        Rig rig;
        rig.start(numberedGame("truc", 1));
        rig.enter();
        const QByteArray abandoned = GameFile::text(*rig.page().game());
        rig.start(numberedGame("truc", 2));
        QCOMPARE(historyContents(rig), QList{abandoned});

        while (!rig.isOver())
            rig.enter();
        QVERIFY(historyContents(rig).contains(GameFile::text(*rig.page().game())));
        QVERIFY(!QFile::exists(currentPath(rig, "truc")));

        rig.page().make(Page::Move::Undo);
        QCOMPARE(historyContents(rig), QList{abandoned});
        QCOMPARE(savedRecord(rig, "truc"), rig.record());
    }

    void aDamagedOrNewerFileIsRefusedWithTheCauseAndKept()
    {
        const std::map<QByteArray, QString> cases{{R"({"format": 1, "game")", "cut off"},
                                                  {R"({"format": 9})", "newer"}};
        for (const auto& [text, cause] : cases) {
            Rig rig;
            QVERIFY(!writeAtomically(currentPath(rig, "truc"), text));
            rig.navigator().play(kindOf("truc"));
            QVERIFY2(rig.notice().contains(cause), qPrintable(rig.notice()));
            QCOMPARE(historyContents(rig), QList{text});
        }
    }

    void aFileReplacesTheGameOnlyWhenAllOfItReplays()
    {
        Rig rig;
        rig.start(numberedGame("truc", 1));
        const Record before = rig.record();
        const QString path = rig.root() + "/mail.estaminet";
        QByteArray text = GameFile::text(preparedGame("truc", Pack(), {"7C", "8C"}));
        QVERIFY(!writeAtomically(path, QByteArray(text).replace(R"("8C"])", R"("AS"])")));
        rig.navigator().openFile(path);
        QVERIFY(rig.notice().contains("round 1, action 2"));
        QCOMPARE(rig.record(), before);

        QVERIFY(!writeAtomically(path, text));
        rig.navigator().openFile(path);
        rig.waitForQuestion();
        rig.enter();
        QVERIFY(rig.record().rounds.front().pack == Pack());
        QCOMPARE(rig.historyFiles().size(), 1);
        QCOMPARE(contentsOf(path), text);
    }

    void aFullDiskGivesOneNoticeKeepsTheOldFileAndIsTriedAgain()
    {
        Rig rig;
        rig.start(numberedGame("troeven", 7));
        const Record before = savedRecord(rig, "troeven");
        const QSignalSpy warned(&rig.navigator(), &Navigator::warned);
        Record during;
        {
            const FullDisk full;
            rig.enter(3);
            during = savedRecord(rig, "troeven");
        }
        Rig::waitUntil([&] { return !warned.empty(); });
        QCOMPARE(during, before);
        QCOMPARE(warned.size(), 1);
        QVERIFY(rig.notice().startsWith("Saving in"));
        rig.enter();
        QCOMPARE(savedRecord(rig, "troeven"), rig.record());
    }

    void gamesPlayedWhileTheFolderCannotBeWrittenAreAllSavedLater()
    {
        Rig rig;
        // A file in the folder's place stops every user, root too.
        QVERIFY(!writeAtomically(rig.folders().data, {}));
        rig.start(numberedGame("truc", 1));
        const QByteArray first = GameFile::text(*rig.page().game());
        rig.start(numberedGame("truc", 2));
        QVERIFY(!rig.window().close());
        QVERIFY(QFile::remove(rig.folders().data));
        QCOMPARE(savedRecord(rig, "truc"), rig.record());
        QCOMPARE(historyContents(rig), QList{first});
    }

    void twoWindowsNeverOverwriteEachOther()
    {
        Rig first;
        first.start(numberedGame("troeven", 7));
        first.navigator().flush();
        Rig second(first.root());
        second.navigator().play(kindOf("troeven"));
        second.waitForQuestion();
        second.enter(2);
        QVERIFY(second.notice().startsWith("Another window"));
        QCOMPARE(historyContents(second), QList{GameFile::text(*second.page().game())});
        QCOMPARE(savedRecord(first, "troeven"), first.record());
    }

    // Never change the files under fixtures/format-1: they are what a released program wrote.
    void whatFormat1StoredStillOpens()
    {
        const Folders stored = foldersIn(ESTAMINET_FIXTURES "/format-1");
        const auto game = GameFile::read(stored.data + "/troeven.estaminet");
        QVERIFY(game);
        QCOMPARE(game->number(), GameNumber(2026));
        QCOMPARE(game->setup.seats.at(0), ui::SeatSetup{"Zoë"});
        QVERIFY(game->setup.seats.at(1).level == Level::Novice);
        QCOMPARE(game->setup.record.rules, (RuleValues{{"kapot", true}}));
        QVERIFY(game->setup.usedUndo && game->started.isValid());
        QCOMPARE(endOf(game->setup.record).rounds, 2);

        int finished = 0;
        for (const QFileInfo& file : QDir(stored.history()).entryInfoList(QDir::Files)) {
            const auto past = GameFile::read(file.filePath());
            QVERIFY(past);
            finished += past->result().winner ? 1 : 0;
        }
        QCOMPARE(finished, 2);

        const Settings settings(stored);
        QCOMPARE(settings.preferences(), (Preferences{.indices = ui::Indices::Dutch,
                                                      .fourColours = true,
                                                      .back = ui::Back::Blue,
                                                      .felt = ui::Felt::Wine,
                                                      .speed = ui::Speed::Fast,
                                                      .playsForcedCards = true}));
        QCOMPARE(settings.options(kindOf("troeven")).seats, game->setup.seats);
        QCOMPARE(settings.options(kindOf("troeven")).rules, game->setup.record.rules);

        const auto pad = ui::PadFile::parse(contentsOf(stored.data + "/score-pad.json"));
        QVERIFY(pad);
        QCOMPARE(pad->pad.tally().score(), (Score{6, 8}));
        QCOMPARE(pad->pad.entries().size(), 2U);
    }
};

QTEST_MAIN(Storage)
#include "storage_test.moc"
