#include "app/dialogs/seats_form.h"
#include "core/game/memory.h"
#include "core/truc/truc.h"
#include "tests/support/rig.h"
#include "ui/games.h"
#include "ui/truc/truc_remarks.h"

#include <QComboBox>
#include <QLabel>
#include <QTest>

using namespace estaminet;
using namespace estaminet::testing;

namespace {

/// Plays a whole game with the default answers, and returns it as the computer saw it.
std::vector<truc::View> playAgainst(Rig& rig, Level level, int number, const QString& name)
{
    rig.start(numberedGame("truc", number, {{name, std::nullopt}, {{}, level}}));
    while (!rig.isOver())
        rig.enter();
    return roundsSeen<truc::Rules>(rig.record(), Seat{1});
}

QString lastLineOfNotice(Rig& rig)
{
    return rig.scene().notice.value().detail.section('\n', -1);
}

} // namespace

class Opponents : public QObject {
    Q_OBJECT

private slots:
    void everyLevelIsOfferedWithItsRatingAndStyle()
    {
        for (const ui::GameKind& kind : ui::gameKinds()) {
            const app::SeatsForm form(kind, app::GameOptions::usual(kind).seats);
            QComboBox* const box = form.findChildren<QComboBox*>().back();
            QCOMPARE(box->count(), std::ssize(kind.levels) + 1);
            int item = 0;
            for (const Level level : kind.levels) {
                box->setCurrentIndex(++item);
                const QString style = kind.words().styles[level];
                QVERIFY(form.chosen().back().level == level);
                QVERIFY(box->currentText().contains(QString::number(kind.ratings.at(level))));
                QVERIFY(!style.isEmpty() && form.findChild<QLabel*>("style")->text().endsWith(style));
                QCOMPARE(box->accessibleDescription(), style);
            }
        }
    }

    void aNewcomerStartsLowWithAGoodPartnerChosenApart()
    {
        const ui::GameKind& kind = kindOf("troeven");
        const app::SeatsForm form(kind, app::GameOptions::usual(kind).seats);
        ui::Seating expected{{}, {{}, Level::Novice}, {{}, Level::Master}, {{}, Level::Novice}};
        QVERIFY(form.chosen() == expected);
        form.findChildren<QComboBox*>()[2]->setCurrentIndex(1);
        expected[2].level = kind.levels.front();
        QVERIFY(form.chosen() == expected);
    }

    void theReaderTellsWhatItNoticedInThatPersonsGames()
    {
        Rig rig;
        std::vector<truc::View> rounds = playAgainst(rig, Level::Amateur, 1, "Ann");
        QVERIFY(!lastLineOfNotice(rig).startsWith(u'“'));
        playAgainst(rig, Level::Amateur, 2, "Bob");
        const std::vector<truc::View> latest = playAgainst(rig, Level::Reader, 3, "Ann");
        rounds.insert(rounds.end(), latest.begin(), latest.end());
        QCOMPARE(lastLineOfNotice(rig), ui::remarkOfReader(rounds));
        QVERIFY(ui::remarkOfReader(rounds) != ui::remarkOfReader(latest));
    }
};

QTEST_MAIN(Opponents)
#include "opponents_test.moc"
