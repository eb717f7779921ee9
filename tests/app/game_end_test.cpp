#include "app/sound/speaker.h"
#include "core/coach/story.h"
#include "tests/support/rig.h"
#include "tests/support/truc_fixtures.h"

#include <QScrollBar>
#include <QTest>
#include <QToolTip>

#include <set>

using namespace estaminet;
using namespace estaminet::app;
using namespace estaminet::testing;
using namespace std::chrono_literals;
using ui::Sound;

namespace {

constexpr std::array allSounds{Sound::Shuffle, Sound::Deal,     Sound::Card, Sound::Gather, Sound::Pen,
                               Sound::Knock,   Sound::YourTurn, Sound::Won,  Sound::Lost};

QString endWords(Rig& rig)
{
    return rig.page().gameEnd()->paper().words();
}

SavedGame trucFor(Seating seats, Terms terms, int number = 3)
{
    return newGame(typeOf("truc"), {std::move(seats), {}, terms}, GameNumber(number));
}

void touch(Rig& rig, QPoint from, QPoint by = {})
{
    static QPointingDevice* const screen = QTest::createTouchDevice();
    QWindow* const window = rig.window().windowHandle();
    QTest::touchEvent(window, screen).press(0, from);
    for (int step = 1; step <= 8 && !by.isNull(); ++step) {
        QTest::qWait(12);
        QTest::touchEvent(window, screen).move(0, from + by * step / 8);
    }
    QTest::touchEvent(window, screen).release(0, from + by);
}

} // namespace

/// The end of a game, matches, sound, and the table's comforts.
class GameEndTest : public QObject {
    Q_OBJECT

private slots:
    void aGameEndsWithItsTurningPointItsAccuracyAndARematch()
    {
        Rig rig;
        rig.start(numberedGame("truc", 3));
        rig.playToTheEnd();
        Rig::waitUntil([&] { return endWords(rig).contains("Your accuracy"); });
        QVERIFY(endWords(rig).contains("The turning point: between equals, round"));
        QVERIFY(accessibleTexts(rig.page()).count(rig.page().sheet()->accessibleName()) > 0);
        rig.press(Qt::Key_Escape);
        QVERIFY(rig.view().isVisible() && !rig.page().gameEnd()->isVisible());
        rig.page().make(Page::Move::Undo);
        QVERIFY(!rig.page().gameEnd());
        rig.playToTheEnd();
        QVERIFY(rig.page().gameEnd()->isVisible());
        const Seating seats = rig.page().game()->seats;
        rig.enter();
        QVERIFY(!rig.isOver() && rig.page().game()->seats == seats);
    }

    void theTurningPointIsNotARoundThatOnlyConfirms()
    {
        const auto roundOf = [](const std::vector<double>& chances, Seat seat) {
            coach::Outline outline;
            for (const double chance : chances)
                outline.milestones.push_back({{static_cast<int>(outline.milestones.size()), 0}, chance});
            return coach::turningPointOf(coach::Review(outline, seat)).value().round;
        };
        QCOMPARE(roundOf({0.5, 0.3, 0.55, 0.6, 1}, Seat{0}), 2);
        QCOMPARE(roundOf({0.5, 0.3, 0.55, 0.6, 1}, Seat{1}), 2);
        QCOMPARE(roundOf({0.5, 0.7, 0.4, 1}, Seat{0}), 3);
        QCOMPARE(roundOf({0.5, 0}, Seat{0}), 1);
    }

    void aMatchIsKeptAcrossRestartsUntilOneSideHasWonIt()
    {
        const QTemporaryDir root;
        MatchScore match{3};
        while (!match.winner()) {
            Rig rig(root.path());
            if (match.gamesPlayed() == 0) {
                rig.start(trucFor({{}, {{}, Level::Novice}}, {match}));
            } else {
                rig.navigator().play(typeOf("truc"));
                rig.waitForQuestion();
            }
            QVERIFY(rig.page().game()->terms.match == match);
            rig.playToTheEnd();
            match = match.after(*rig.page().play().game().winner());
            QVERIFY(endWords(rig).contains(
                QString("You %1, Baker %2").arg(match.wins[Side::Even]).arg(match.wins[Side::Odd])));
            if (match.winner()) {
                QCOMPARE(rig.historyFiles().size(), match.gamesPlayed());
                rig.button("Rematch").click();
                QVERIFY(rig.page().game()->terms.match == MatchScore{3});
            }
        }
    }

    void peopleGetTheirHeadToHeadScoreWhereverTheySit()
    {
        Rig rig;
        std::map<std::string, int> wins;
        for (const Seating& seats :
             {Seating{{"ann"}, {"Bob"}}, Seating{{"Cas"}, {"Bob"}}, Seating{{"Bob"}, {"Ann"}}}) {
            SavedGame game = trucFor(seats, {}, static_cast<int>(rig.historyFiles().size()));
            game.record.score = Score{11, 11};
            rig.start(game);
            rig.playToTheEnd();
            wins[Person(seats[indexOf(*rig.page().play().game().winner())].name).key()] +=
                seats[0].name == "Cas" ? 0 : 1;
        }
        QTRY_VERIFY(endWords(rig).contains(
            QString("Head to head: Bob %1, Ann %2").arg(wins["bob"]).arg(wins["ann"])));
    }

    void aStrictGameHasNoHintUndoOrReviewUntilItEnds()
    {
        Rig rig;
        SavedGame game = trucFor({{"Ann"}, {"Bob"}}, {.strict = true});
        game.record.score = Score{11, 11};
        rig.start(game);
        rig.enter(3);
        rig.navigator().showOpening();
        rig.navigator().play(typeOf("truc"));
        rig.waitForQuestion();
        rig.enter();
        for (const Page::Move move : {Page::Move::Hint, Page::Move::Undo, Page::Move::Review})
            QVERIFY(!rig.page().can(move));
        const Menus& menus = rig.window().menus();
        QVERIFY(!menus.saveAs->isEnabled() && !menus.copy->isEnabled() && !menus.playAgain->isEnabled());
        QVERIFY(!rig.window().windowTitle().contains("game 3"));
        rig.navigator().reviews.show(*rig.page().game());
        QVERIFY(rig.notice().contains("strict"));
        rig.playToTheEnd();
        QVERIFY(rig.page().can(Page::Move::Review) && !rig.page().can(Page::Move::Undo));
        QVERIFY(menus.saveAs->isEnabled() && menus.copy->isEnabled() && menus.playAgain->isEnabled());
        QVERIFY(!trucFor({{}, {{}, Level::Novice}}, {.strict = true}).terms.strict);
    }

    void redoSurvivesARestartButNotAnEdit()
    {
        const QTemporaryDir root;
        Record furthest;
        {
            Rig rig(root.path());
            for (rig.start(numberedGame("truc", 3)); endOf(rig.record()) < Moment{2, 2};)
                rig.enter();
            furthest = rig.record();
            while (rig.page().can(Page::Move::Undo))
                rig.page().make(Page::Move::Undo);
        }
        Rig rig(root.path());
        rig.navigator().play(typeOf("truc"));
        while (rig.page().can(Page::Move::Redo))
            rig.page().make(Page::Move::Redo);
        QCOMPARE(rig.record(), furthest);

        QByteArray text = contentsOf(ESTAMINET_FIXTURES "/format-1-additions/match.estaminet");
        QVERIFY(!GameFile::parse(text.replace("[\"9C\"]", "[\"raise\"]"))->redo);
        QVERIFY(GameFile::parse(text.replace("[2,1]", "[3,1]")).error().error.subject == "match");
    }

    void theBoardCountsWhatThePersonWants()
    {
        Rig rig;
        rig.start(preparedGame("troeven", Pack(), {"trump C", "7C"}));
        const auto board = [&] { return accessibleTexts(rig.view().panel()).join('\n'); };
        QVERIFY(board().contains("Card points") && !board().contains("Gone"));
        rig.window().setPreferences({.showsPoints = false, .showsGoneCards = true});
        QVERIFY(!board().contains("Card points"));
        QVERIFY(board().contains("Gone: seven of clubs"));
    }

    void aFingerDragsACardAsksTheTallyAndScrolls()
    {
        Rig rig;
        rig.start(preparedGame("truc", truc::testing::packFor("KH 7S 9C", "QD AS 9D")));
        touch(rig, rig.centreOf(rig.button("Nine of clubs")), {10, -200});
        QCOMPARE(rig.record().rounds.back().actions.at(0), "9C");

        rig.start(numberedGame("troeven", 7));
        const ui::Sheet& tally = *rig.page().sheet();
        touch(rig, rig.centreOf(tally) - QPoint(30, 0));
        QCOMPARE(QToolTip::isVisible(), true);
        QVERIFY(QToolTip::text().contains("On the sheet from the start."));
        QToolTip::hideText();

        rig.navigator().pads.show();
        for (int round = 0; round < 40; ++round)
            rig.button("Twenty all").click();
        const auto* const list = rig.pages().top().findChild<QAbstractScrollArea*>();
        QCoreApplication::processEvents();
        const int before = list->verticalScrollBar()->value();
        touch(rig, rig.centreOf(*list) - QPoint(0, 50), {0, 100});
        QTRY_VERIFY(list->verticalScrollBar()->value() < before - 40);
    }

    void everySoundIsQuietShortAndNeverTwiceTheSame()
    {
        for (const Sound sound : allSounds) {
            const Samples take = synthesise(sound, Seed{1});
            const float peak =
                std::abs(std::ranges::max(take, {}, [](float sample) { return std::abs(sample); }));
            QVERIFY2(peak > 0.03 && peak < 0.6, qPrintable(QString::number(peak)));
            QVERIFY(std::ssize(take) < 2 * std::ptrdiff_t{sampleRate} && std::abs(take.front()) < 0.001 &&
                    std::abs(take.back()) < 0.001);
            QVERIFY(take != synthesise(sound, Seed{2}));
        }
    }

    void theTableSoundsWhatItShowsAndNotWhatIsSkippedOrMuted()
    {
        Rig rig({}, {0.01, 0, 0ms});
        std::set<Sound> heard;
        connect(&rig.window(), &MainWindow::sounded, [&](Sound sound) { heard.insert(sound); });
        SavedGame game = numberedGame("troeven", 7);
        game.record.score = Score{1, 1};
        rig.start(game);
        rig.playToTheEnd();
        const Sound end = rig.page().play().game().winner() == Side::Even ? Sound::Won : Sound::Lost;
        QVERIFY(heard == (std::set{Sound::Shuffle, Sound::Deal, Sound::Card, Sound::Gather, Sound::Pen,
                                   Sound::YourTurn, end}));
        rig.start(preparedGame("truc", Pack()));
        rig.press(Qt::Key_U);
        QVERIFY(heard.contains(Sound::Knock));

        heard.clear();
        rig.setPace({10'000, 10'000, 0ms});
        rig.navigator().games.start(numberedGame("truc", 1));
        rig.view().queue().finish();
        rig.view().queue().finish();
        QVERIFY(!rig.record().rounds.empty() && heard.empty());

        rig.press(Qt::Key_M, Qt::ControlModifier);
        rig.setPace({0.01, 0, 0ms});
        rig.start(numberedGame("troeven", 7));
        QVERIFY(heard.empty());
    }

    void sdlPutsOutTheSamples()
    {
#ifndef ESTAMINET_HAS_SDL
        QSKIP("Built without SDL");
#endif
        const QTemporaryDir folder;
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", folder.filePath("out").toUtf8());
        std::unique_ptr<AudioDevice> device = AudioDevice::open();
        QVERIFY(device);
        device->play(Samples(sampleRate / 10, 0.5F), 0.5F);
        const auto written = [&] { return QFileInfo(folder.filePath("out")).size(); };
        const qint64 before = written();
        QTRY_VERIFY(written() > before + sampleRate);
        device.reset(); // Windows lets nobody read the file until then.
        const Samples expected(100, 0.25F);
        QVERIFY(contentsOf(folder.filePath("out"))
                    .contains(QByteArrayView(reinterpret_cast<const char*>(expected.data()), 400)));
    }
};

QTEST_MAIN(GameEndTest)
#include "game_end_test.moc"
