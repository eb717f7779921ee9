#include "app/position/position_page.h"
#include "tests/support/drawn_text.h"
#include "tests/support/rig.h"
#include "tests/support/truc_fixtures.h"
#include "ui/adapters/regulars.h"
#include "ui/games.h"
#include "ui/scene/flight.h"
#include "ui/scene/layout.h"

#include <QTest>

using namespace estaminet;
using namespace estaminet::testing;
using namespace estaminet::ui;

namespace {

constexpr QSize smallestWindow{640, 440};

/// Nothing that is read or pressed leaves the table, or lies on another such thing.
QStringList faultsOfTable(Rig& rig)
{
    const TableWidget& table = rig.view().table();
    const int margin = qCeil(6 * Metrics(table.size()).unit()); // Room for shadows and rings.
    QStringList faults;
    QList<std::pair<QString, QRect>> boxes;
    for (const QWidget* const child : table.findChildren<QWidget*>()) {
        if (!child->isVisible())
            continue;
        const QString name = child->accessibleName();
        const QRect box = child->geometry().adjusted(margin, margin, -margin, -margin);
        if (!table.rect().contains(box))
            faults << "off the table: " + name;
        for (const auto& [otherName, other] : std::as_const(boxes)) {
            if (box.intersects(other))
                faults << name + " lies on " + otherName;
        }
        if (std::ranges::count(rig.scene().cards, name, &PlacedCard::name) == 0)
            boxes.append({name, box});
        if (name != rig.scene().advice && name != rig.scene().prompt)
            continue;
        for (const Sprite& card : table.sprites()) {
            const QRect face = card.pose.outline().boundingRect().toRect();
            if (card.face && face.adjusted(margin, margin, -margin, -margin).intersects(box))
                faults << name + " hides " + QString::fromStdString(toString(*card.face));
        }
    }
    return faults;
}

/// No painted word is shortened, cut off or written over another.
QStringList faultsOfText(QWidget& page)
{
    QStringList faults;
    QList<DrawnText> all;
    for (QWidget* const widget : page.findChildren<QWidget*>()) {
        if (!widget->isVisible() ||
            !(qobject_cast<PaintedLabel*>(widget) || qobject_cast<EnterButton*>(widget)))
            continue;
        for (const auto& [text, ink] : textDrawnBy(*widget)) {
            if (text.contains(u'…') && !widget->accessibleName().contains(text))
                faults << "shortened: " + text;
            const QRectF body = ink.adjusted(1, 1, -1, -1);
            if (body.isValid() && !QRectF(widget->rect()).contains(body))
                faults << "cut off: " + text;
            const QRectF onPage = body.translated(widget->mapTo(&page, QPoint()));
            for (const DrawnText& other : std::as_const(all)) {
                if (onPage.intersects(other.ink))
                    faults << text + " is written over " + other.text;
            }
            all.append({text, onPage});
        }
    }
    return all.empty() ? QStringList{"no text was drawn"} : faults;
}

/// Presses Enter at so many questions, or until the page is left, and looks at each.
QStringList faultsOnTheWay(Rig& rig, int questions)
{
    QStringList faults;
    for (int question = 0; question < questions; ++question) {
        rig.waitForQuestion();
        faults << faultsOfTable(rig) << faultsOfText(rig.pages().top());
        if (!rig.scene().choices.empty() && rig.scene().choices.back().command.kind == Command::Kind::Leave)
            break;
        rig.press(Qt::Key_Return);
    }
    return faults;
}

/// Asks for a hint at each question, and then makes another move, until the tutor has found fault twice.
QStringList faultsWithTheCoach(Rig& rig)
{
    QStringList faults;
    for (int corrections = 0; corrections < 2;) {
        rig.waitForQuestion();
        if (rig.isOver())
            return {"the tutor found too little fault"};
        const bool hints = rig.page().can(app::Page::Move::Hint);
        if (hints) {
            rig.page().make(app::Page::Move::Hint);
            Rig::waitUntil([&] { return !rig.scene().advice.isEmpty(); });
            rig.waitForQuestion();
        }
        faults << faultsOfTable(rig) << faultsOfText(rig.pages().top());
        const bool corrects = !hints && !rig.scene().advice.isEmpty();
        corrections += corrects ? 1 : 0;
        if (corrects) {
            rig.click(rig.button(rig.scene().choices[1].label));
            continue;
        }
        std::optional<Command> other;
        for (const Choice& choice : rig.scene().choices) {
            if (choice.command.kind == Command::Kind::Act && !choice.isDefault && !choice.warning)
                other = choice.command;
        }
        for (const PlacedCard& card : rig.scene().cards) {
            if (card.control && card.control->use == CardControl::Use::Playable && !card.control->isDefault)
                other = card.control->command;
        }
        if (other)
            emit rig.view().table().chosen(*other);
        else
            rig.press(Qt::Key_Return);
    }
    return faults;
}

/// Each paper and row by itself, since a paper runs on out of sight behind the buttons.
QStringList faultsOfPapers(QWidget& page)
{
    QStringList faults;
    for (const Paper* const paper : page.findChildren<Paper*>())
        faults << (paper->isVisible() ? faultsOfText(*paper->widget()) : QStringList());
    for (ButtonRow* const row : page.findChildren<ButtonRow*>())
        faults << (row->isVisible() && !row->actions().empty() ? faultsOfText(*row) : QStringList());
    return faults;
}

/// From the test's row of data.
void takeLanguageAndSize(Rig& rig)
{
    QFETCH(const QString, code);
    QFETCH(const int, textSize);
    QFETCH(const QSize, window);
    rig.window().setPreferences({.language = code, .textSize = textSize});
    rig.window().resize(window);
}

PlacedCard lying(Face face, Pile::Kind kind, int index, qreal x)
{
    return {face, {kind}, index, {{}, {x, 0}}};
}

} // namespace

class Layout : public QObject {
    Q_OBJECT

private slots:
    void theTableHoldsAtEverySize()
    {
        Rig rig;
        for (const GameKind& kind : gameKinds()) {
            for (const QSize size :
                 {QSize(800, 600), QSize(800, 1200), QSize(1920, 600), QSize(3840, 2160)}) {
                rig.window().resize(size);
                rig.start(numberedGame(kind.type.name, 3));
                QCOMPARE(faultsOnTheWay(rig, size.width() > 2000 ? 2 : 11).join('\n'), "");
            }
        }
    }

    void everyLanguageFitsTheSmallestWindow_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("textSize");
        QTest::addColumn<QSize>("window");
        for (const char* const code : {"en", "fr", "nl"})
            QTest::newRow(code) << code << 100 << smallestWindow;
        QTest::newRow("fr, largest text") << "fr" << 150 << smallestWindow;
        QTest::newRow("nl, largest text in the usual window") << "nl" << 150 << QSize(1200, 760);
    }

    void everyLanguageFitsTheSmallestWindow()
    {
        QFETCH(const QString, code);
        QFETCH(const int, textSize);
        QFETCH(const QSize, window);
        Rig rig;
        rig.window().setPreferences({.language = code, .textSize = textSize});
        rig.window().setUpdatesEnabled(false);
        rig.window().resize(window);
        QCoreApplication::processEvents();
        QCOMPARE(rig.window().size(), window);
        QCOMPARE(accessibleTexts(rig.pages().top()).contains("Learn to play"), code == "en");
        QStringList faults = faultsOfText(rig.pages().top());

        for (const GameKind& kind : gameKinds()) {
            rig.navigator().games.start(numberedGame(kind.type.name, 3));
            faults << faultsOnTheWay(rig, 14);
            rig.navigator().games.start(numberedGame(kind.type.name, 3, Seating(kind.type.seatCount)));
            faults << faultsOnTheWay(rig, 8);
            rig.pages().top().make(app::Page::Move::Undo);
            faults << faultsOnTheWay(rig, 1);

            rig.navigator().lessons.learn(kind);
            int cues = 0;
            do {
                QVERIFY(++cues < 200);
                Rig::waitUntil(
                    [&] { return rig.isAsking() || rig.pages().top().can(app::Page::Move::Hint); });
                faults << faultsOfText(rig.pages().top());
                if (!rig.scene().escape)
                    rig.pages().top().make(app::Page::Move::Hint);
                faults << faultsOnTheWay(rig, 1);
            } while (rig.scene().choices.empty() ||
                     rig.scene().choices.back().command.kind != Command::Kind::Leave);
        }

        SavedGame game =
            preparedGame("truc", truc::testing::packFor("KH 7S 9C", "QD AS 9D"), {"9C", "remainder"});
        game.record.rules["refused_remainder"] = std::string("game");
        for (int choice = 0; choice < 3; ++choice) {
            rig.start(game);
            faults << faultsOfText(rig.pages().top());
            rig.click(rig.button(rig.scene().choices[choice].label));
            faults << faultsOnTheWay(rig, 1);
        }
        faults.removeDuplicates();
        QVERIFY2(faults.empty(), qPrintable(faults.join('\n')));
    }

    void theOtherPagesFitTheSmallestWindow_data() { everyLanguageFitsTheSmallestWindow_data(); }

    void theOtherPagesFitTheSmallestWindow()
    {
        Rig rig;
        takeLanguageAndSize(rig);
        rig.start(numberedGame("truc", 7));
        while (!rig.isOver())
            rig.enter();
        Rig::waitUntil([&] { return !rig.page().reviewer().isRunning(); });
        QStringList faults = faultsOfPapers(rig.page());
        for (const GameKind& kind : gameKinds()) {
            rig.navigator().askForNewGame(kind.type);
            for (const Level level : kind.type.levels) {
                rig.button(Regular::at(level).trade).click();
                faults << faultsOfText(rig.pages().top());
            }
            rig.navigator().pads.show(kind);
            for (int round = 0; round < 13; ++round, rig.press(Qt::Key_Return))
                faults << faultsOfText(rig.pages().top());
        }
        rig.navigator().training.showProgress();
        auto& page = dynamic_cast<app::ProgressPage&>(rig.pages().top());
        Rig::waitUntil([&] { return !page.history().isAtWork(); });
        for (int key = Qt::Key_1; key <= Qt::Key_5; ++key) {
            rig.press(key);
            faults << faultsOfPapers(page);
        }
        QVERIFY(page.place().tab == app::ProgressPage::Tab::Games);
        emit page.studyWanted();
        QCoreApplication::processEvents();
        faults << faultsOfPapers(rig.pages().top());
        rig.navigator().training.showDaily();
        QCoreApplication::processEvents();
        faults << faultsOfPapers(rig.pages().top());
        faults.removeDuplicates();
        QVERIFY2(faults.empty(), qPrintable(faults.join('\n')));
    }

    void theDrillsFitTheSmallestWindow_data() { everyLanguageFitsTheSmallestWindow_data(); }

    void theDrillsFitTheSmallestWindow()
    {
        Rig rig;
        takeLanguageAndSize(rig);
        QStringList faults;
        for (const GameKind& kind : gameKinds()) {
            const training::Puzzle& puzzle = app::Drills::allPuzzles(kind.type).front();
            rig.navigator().training.drill(
                app::Drills::ofPuzzles(kind, puzzle.leak, puzzle.difficulty, {}, {}));
            for (int step = 0; step < 4; ++step) { // Two questions, each with its answer.
                rig.waitForQuestion();
                faults << faultsOfTable(rig) << faultsOfText(rig.pages().top());
                rig.press(Qt::Key_Return);
            }
        }
        faults.removeDuplicates();
        QVERIFY2(faults.empty(), qPrintable(faults.join('\n')));
    }

    void aPositionFitsTheSmallestWindow_data() { everyLanguageFitsTheSmallestWindow_data(); }

    void aPositionFitsTheSmallestWindow()
    {
        Rig rig;
        takeLanguageAndSize(rig);
        rig.navigator().openFile(ESTAMINET_FIXTURES "/position/truc-one-hand.estaminet");
        auto& page = dynamic_cast<app::PositionPage&>(rig.pages().top());
        Rig::waitUntil([&] { return page.session().answer() != nullptr; });
        const QStringList faults = faultsOfText(page.area().table()) + faultsOfPapers(page);
        QVERIFY2(faults.empty(), qPrintable(faults.join('\n')));
    }

    void theCoachHidesNoCard_data()
    {
        QTest::addColumn<int>("textSize");
        QTest::newRow("usual text") << 100;
        QTest::newRow("largest text") << 150;
    }

    void theCoachHidesNoCard()
    {
        QFETCH(const int, textSize);
        Rig rig;
        // French has the longest sentences.
        rig.window().setPreferences({.language = "fr", .tutor = true, .textSize = textSize});
        rig.window().setUpdatesEnabled(false);
        rig.window().resize(smallestWindow);
        QStringList faults;
        for (const GameKind& kind : gameKinds()) {
            rig.start(numberedGame(kind.type.name, 3));
            faults << faultsWithTheCoach(rig);
        }
        faults.removeDuplicates();
        QVERIFY2(faults.empty(), qPrintable(faults.join('\n')));
    }

    void theCoachsWholePaperLeavesTheScoreInSight()
    {
        Rig rig;
        rig.window().setPreferences({.showsMore = true});
        rig.start(numberedGame("truc", 3));
        rig.page().make(app::Page::Move::Hint);
        Rig::waitUntil([&] { return rig.page().findChild<Paper*>()->isVisible(); });
        rig.window().resize(1200, 760);
        QTRY_VERIFY(rig.view().panel().board().isVisible());
        rig.window().resize(smallestWindow);
        QTRY_VERIFY(accessibleTexts(rig.view().panel()).contains("0–0 · Worth 1 · 7›8›A›K›Q›J›10›9"));
        QVERIFY(rig.view().panel().asideButton().isVisible());
    }

    void theLargestTextIsHalfAsLargeAgain()
    {
        Rig rig;
        rig.window().resize(1200, 760);
        rig.start(numberedGame("troeven", 3));
        const auto widthOfPrompt = [&rig] {
            rig.waitForQuestion();
            for (PaintedLabel* const label : rig.view().table().findChildren<PaintedLabel*>()) {
                if (label->accessibleName() == rig.scene().prompt)
                    return textDrawnBy(*label).front().ink.width();
            }
            return 0.0;
        };
        const qreal prompt = widthOfPrompt();
        const qreal menu = QFontInfo(QApplication::font()).pointSizeF();
        rig.window().setPreferences({.textSize = 150});
        QVERIFY(std::abs(widthOfPrompt() / prompt - 1.5) < 0.06);
        QVERIFY(std::abs(QFontInfo(QApplication::font()).pointSizeF() / menu - 1.5) < 0.06);
    }

    void aHandoverCoversNoCardOfTheTrick()
    {
        for (const GameKind& kind : gameKinds()) {
            Rig rig;
            rig.start(numberedGame(kind.type.name, 5, Seating(kind.type.seatCount)));
            int cardsBehindCurtains = 0;
            for (int question = 0; question < 10; ++question, rig.enter()) {
                if (rig.scene().choices.empty() ||
                    rig.scene().choices[0].command.kind != Command::Kind::Uncover)
                    continue;
                const auto labels = rig.view().table().findChildren<PaintedLabel*>();
                const auto notice = std::ranges::find_if(labels, [](const QWidget* label) {
                    return label->accessibleName().startsWith("Over to");
                });
                for (const Sprite& card : rig.view().table().sprites()) {
                    cardsBehindCurtains += card.face ? 1 : 0;
                    QVERIFY(!card.face || !card.pose.reach().intersects((*notice)->geometry()));
                }
            }
            QVERIFY(cardsBehindCurtains > 1);
        }
    }

    void anOpenHandIsUprightOnTheTableAndShowsEveryIndex()
    {
        for (const QSizeF table : {QSizeF(400, 350), QSizeF(1500, 600), QSizeF(600, 1000)}) {
            for (int held = 1; held <= 8; ++held) {
                Scene scene;
                for (const Compass seat : {Compass::West, Compass::North, Compass::East})
                    layout::addHand(scene, seat, std::vector<Face>(held, Card(Rank::Ace, Suit::Clubs)), held);
                QList<QRectF> indices;
                for (const PlacedCard& card : scene.cards) {
                    const Pose pose = poseOf(card.spot, Metrics(table));
                    const QRectF box = pose.outline().boundingRect();
                    QCOMPARE(pose.angle, 0);
                    QVERIFY(QRectF({}, table).contains(box));
                    QVERIFY(std::ranges::none_of(indices,
                                                 [&](const QRectF& index) { return box.intersects(index); }));
                    indices << QRectF(box.topLeft(), QSizeF(24, 48) * pose.scale);
                }
            }
        }
    }

    void aCardFliesFromWhereItsFaceLayThenItsPlaceThenTheTopOfWhatHasGone()
    {
        using Kind = Pile::Kind;
        const Card ace(Rank::Ace, Suit::Clubs);
        const Card king(Rank::King, Suit::Clubs);
        const std::vector before{lying({}, Kind::Pack, 0, 1), lying({}, Kind::Pack, 1, 2),
                                 lying({}, Kind::Pack, 2, 3), lying(ace, Kind::Hand, 0, 4),
                                 lying({}, Kind::Hand, 1, 5)};
        const std::vector after{lying({}, Kind::Pack, 0, 1), lying({}, Kind::Hand, 0, 10),
                                lying(king, Kind::Hand, 1, 11), lying(ace, Kind::Played, 0, 12)};
        const std::vector<Flight> flights = planFlights(before, after, 0);
        QList<qreal> origins;
        QList<bool> travels;
        for (const Flight& flight : flights) {
            origins << flight.from.offset.x();
            travels << flight.changesPile;
        }
        QCOMPARE(origins, (QList<qreal>{1, 3, 5, 4}));
        QCOMPARE(travels, (QList{false, true, false, true}));
        QVERIFY(!flights[2].fromFace);
        QCOMPARE(planFlights({}, after, 0.5)[3].from, after[3].spot);
    }

    void onlyCardsThatTravelSetOffOneByOne()
    {
        std::vector<PlacedCard> before;
        std::vector<PlacedCard> after;
        for (int index = 0; index < 4; ++index) {
            before.push_back(lying({}, Pile::Kind::Pack, index, 0));
            after.push_back(lying({}, index == 0 ? Pile::Kind::Pack : Pile::Kind::Hand, index, 9));
        }
        QList<std::pair<qreal, qreal>> times;
        for (const Flight& flight : planFlights(before, after, 0.5))
            times.append({flight.departure, flight.arrival});
        QCOMPARE(times, (QList<std::pair<qreal, qreal>>{{0, 1}, {0, 0.5}, {0.25, 0.75}, {0.5, 1}}));
    }
};

QTEST_MAIN(Layout)

#include "layout_test.moc"
