#include "tests/support/full_disk.h"
#include "tests/support/rig.h"
#include "ui/troeven/new_sheet_dialog.h"
#include "ui/troeven/pad_file.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/table_button.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTest>

using namespace estaminet;
using namespace estaminet::app;
using namespace estaminet::testing;

namespace {

constexpr auto evenWon = "Player 1 and Player 3 won";

QString padPath(const Rig& rig)
{
    return rig.folders().data + "/score-pad.json";
}

ui::SavedPad savedPad(Rig& rig)
{
    rig.navigator().flush();
    return *ui::PadFile::parse(contentsOf(padPath(rig)));
}

QByteArray padWith(const QByteArray& rest)
{
    return R"({"format": 1, "dealer": 0, "names": ["Ann", "Bob", "Cas", "Dirk"], )" + rest + '}';
}

bool shows(Rig& rig, const QString& words)
{
    return accessibleTexts(rig.navigator().page()).join('\n').contains(words);
}

void holdKey(QWidget& widget, Qt::Key key)
{
    for (int press = 0; press < 10; ++press) {
        QKeyEvent down(QEvent::KeyPress, key, {}, {}, press > 0);
        QKeyEvent up(QEvent::KeyRelease, key, {}, {}, press < 9);
        QCoreApplication::sendEvent(&widget, &down);
        QCoreApplication::sendEvent(&widget, &up);
    }
}

} // namespace

class ScorePadWindow : public QObject {
    Q_OBJECT

private slots:
    void aHeldKeyOrADoubleClickEntersOneRound()
    {
        Rig rig;
        rig.navigator().showScorePad();
        QAbstractButton& tie = rig.button("Twenty all");
        holdKey(tie, Qt::Key_Return);
        QCOMPARE(savedPad(rig).pad.entries().size(), 1U);
        holdKey(tie, Qt::Key_Space);
        QCOMPARE(savedPad(rig).pad.entries().size(), 2U);
        QTest::mouseDClick(rig.window().windowHandle(), Qt::LeftButton, {}, rig.centreOf(tie));
        QCOMPARE(savedPad(rig).pad.entries().size(), 3U);
        auto* const points = rig.window().findChild<QSpinBox*>();
        points->setFocus();
        holdKey(*points, Qt::Key_Return);
        QCOMPARE(savedPad(rig).pad.entries().size(), 4U);
    }

    void everyRoundIsAnnounced()
    {
        Rig rig;
        rig.navigator().showScorePad();
        const QSignalSpy said(&ui::Announcer::of(rig.window()), &ui::Announcer::added);
        rig.button(evenWon).click();
        QCOMPARE(said.size(), 2);
        QVERIFY(said[0][0].toString().contains("Player 1 and Player 3: 6 to go"));
        QCOMPARE(said[1][0].toString(), "Round 2: Player 2 deals, and Player 3 names trumps.");
    }

    void aNewSheetTakesNamesDealerAndRulesAndUndoBringsBackTheOld()
    {
        Rig rig;
        rig.navigator().showScorePad();
        rig.button(evenWon).click();
        rig.button("New sheet…").click();
        auto* const dialog = rig.window().findChild<ui::NewSheetDialog*>();
        dialog->findChild<QLineEdit*>()->setText(" Zoë" + QString("🃏").repeated(600));
        dialog->findChild<QComboBox*>(QString(), Qt::FindDirectChildrenOnly)->setCurrentIndex(3);
        dialog->findChild<QComboBox*>("lines")->setCurrentIndex(1);
        dialog->accept();
        const ui::SavedPad fresh = savedPad(rig);
        QCOMPARE(fresh.seats[0].name, "Zoë" + QString("🃏").repeated(498));
        QCOMPARE(fresh.pad.dealer(), Seat{3});
        QCOMPARE(fresh.pad.tally().score(), (Score{5, 5}));

        rig.window().setPreferences({.language = "nl"});
        QVERIFY(shows(rig, "Ronde 1"));
        rig.navigator().page().make(Page::Move::Undo);
        QCOMPARE(savedPad(rig).pad.entries().size(), 1U);
        QVERIFY(savedPad(rig).seats[0].name.isEmpty());
    }

    void roundsEnteredOnAFullDiskComeBack()
    {
        Rig rig;
        {
            const FullDisk full;
            rig.navigator().showScorePad();
            rig.button(evenWon).click();
            rig.navigator().leave();
            Rig::waitUntil([&] { return !rig.notice().isEmpty(); });
            rig.navigator().showScorePad();
            rig.button(evenWon).click();
        }
        QCOMPARE(savedPad(rig).pad.entries().size(), 2U);
    }

    void aHandEditIsReadAsMeant()
    {
        Rig rig;
        QVERIFY(!writeAtomically(
            padPath(rig), padWith(R"("Rules": {"Lines": 5}, "Rounds": [{"Winners": 0}, {"points": 20}])")));
        QVERIFY(!writeAtomically(padPath(rig) + ".lock", {}));
        rig.navigator().showScorePad();
        QVERIFY(shows(rig, "Round 3: Cas deals, and Dirk names trumps.\nFive branches"));
    }

    void whatIsNotUnderstoodIsSetAsideWithTheCause()
    {
        const std::map<QByteArray, QString> cases{{R"("rounds": {"1": {"winners": 0}})", "must be a list"},
                                                  {R"("round": [{"winners": 0}])", "“round”"},
                                                  {R"("rounds": [{"points": 30, "winners": 1}])", "Round 1"},
                                                  {R"("rounds": [{"points": 40, "kapot": true}])", "Round 1"},
                                                  {R"("rules": ["kapot"], "rounds": [])", "house rules"},
                                                  {"\n\"rounds\": [,]", "line 2"}};
        for (const auto& [rest, cause] : cases) {
            Rig rig;
            QVERIFY(!writeAtomically(padPath(rig), padWith(rest)));
            rig.navigator().showScorePad();
            QVERIFY2(rig.notice().contains(cause), qPrintable(rig.notice()));
            rig.button(evenWon).click();
            const QFileInfoList aside = QDir(rig.folders().data).entryInfoList({"score-pad.json.2*"});
            QCOMPARE(aside.size(), 1);
            QCOMPARE(contentsOf(aside.front().filePath()), padWith(rest));
        }
    }

    void aFullSheetSaysSoAndStaysReadable()
    {
        Rig rig;
        const QByteArray ties = QByteArray(R"({"points": 20},)").repeated(maxRecordRounds).chopped(1);
        QVERIFY(!writeAtomically(padPath(rig), padWith(R"("rounds": [)" + ties + ']')));
        rig.navigator().showScorePad();
        rig.button("Twenty all").click();
        QVERIFY(shows(rig, "rounds at most"));
        QCOMPARE(savedPad(rig).pad.entries().size(), maxRecordRounds);
    }

    void itFitsTheSmallestWindowInEveryLanguage()
    {
        for (const char* const language : {"en", "fr", "nl"}) {
            Rig rig;
            rig.window().setPreferences({.language = language});
            rig.navigator().showScorePad();
            rig.window().resize(640, 440);
            QCoreApplication::processEvents();
            QCOMPARE(rig.window().size(), QSize(640, 440));
            const Page& page = rig.navigator().page();
            const auto buttons = page.findChildren<ui::TableButton*>();
            for (const ui::TableButton* const button : buttons) {
                QVERIFY(page.rect().contains(button->geometry()));
                QVERIFY2(button->widthAt(button->height()) <= button->width(), qPrintable(button->label()));
            }
            buttons[buttons.size() - 2]->click();
            const QSize dialog = page.findChild<ui::NewSheetDialog*>()->size();
            QVERIFY2(dialog.width() <= 640 && dialog.height() <= 440, language);
        }
    }
};

QTEST_MAIN(ScorePadWindow)
#include "score_pad_test.moc"
