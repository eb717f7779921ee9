#include "app/window/host.h"

#include "app/coach/lesson_page.h"
#include "app/coach/trial_page.h"
#include "app/score_pad/score_pad_page.h"
#include "app/window/opening_page.h"
#include "app/window/review_page.h"

namespace estaminet::app {

Host::Host(const Folders& folders, Settings& settings, const ui::Theme& theme)
    : m_folders(folders), m_settings(settings), m_theme(theme), m_store(folders, m_writer)
{
    connect(&m_writer, &BackgroundWriter::failed, this, [this](const QString& cause) {
        emit warned(tr("Saving in %1 failed: %2. You can play on, and saving will be tried again.")
                        .arg(m_folders.data, cause));
    });
    connect(&m_writer, &BackgroundWriter::recovered, this,
            [this] { emit warned(tr("Everything is saved again.")); });
}

Host::~Host()
{
    // Before the writer and the store that they use.
    delete m_cover;
    delete m_base;
}

void Host::apply(const Preferences& preferences)
{
    m_preferences = preferences;
    for (Page* const each : {m_base, m_cover, m_waitingReview.get()}) {
        if (each)
            each->apply(preferences);
    }
}

void Host::showOpening()
{
    auto* const opening = new OpeningPage(m_theme);
    ui::OpeningScreen* const choices = &opening->choices();
    // A page is never replaced from inside one of its own events.
    connect(choices, &ui::OpeningScreen::playWanted, this, [this, opening](const ui::GameKind& kind) {
        QTimer::singleShot(0, opening, [this, &kind] { play(kind); });
    });
    connect(choices, &ui::OpeningScreen::newGameWanted, this, &Host::newGameWanted);
    connect(choices, &ui::OpeningScreen::lessonWanted, this, &Host::learn);
    choices->focusOn(*m_kind);
    setBase(opening);

    for (const ui::GameKind& kind : ui::gameKinds()) {
        const auto saved = m_store.unfinished(kind);
        if (saved && !*saved) {
            emit warned(tr("The saved game %1 cannot be continued, and is kept. %2")
                            .arg(m_store.pathOf(kind), saved->error()));
        } else if (saved && !m_nextNumber) {
            const Side home = sideOf(ui::Cast((*saved)->setup.seats).home());
            const Score score = (*saved)->standing().score;
            choices->setUnfinished(kind, Score{score[home], score[opposing(home)]});
        }
    }
}

void Host::play(const ui::GameKind& kind)
{
    const std::optional<GameNumber> number = std::exchange(m_nextNumber, std::nullopt);
    // The claim that comes with this keeper holds while the file is read.
    const GameStore::Keeper keep = m_store.keepContinued(kind);
    const auto saved = m_store.unfinished(kind);
    if (saved && *saved && (!number || (*saved)->number() == number)) {
        sitDown(**saved, keep);
        return;
    }
    startGame(newGame(kind, m_settings.options(kind), number));
    if (saved && !*saved) {
        emit warned(tr("The saved game %1 cannot be continued, and is kept in %2. %3")
                        .arg(m_store.pathOf(kind), m_folders.history(), saved->error()));
    }
}

void Host::startGame(const SavedGame& game)
{
    sitDown(game, m_store.keepNew(*game.kind));
    static_cast<PlayPage*>(m_base)->save();
    if (m_store.isBusy(*game.kind))
        emit warned(
            tr("Another window is playing %1, so this game is saved in the history.").arg(game.kind->title));
}

void Host::sitDown(const SavedGame& game, GameStore::Keeper keep)
{
    m_kind = game.kind;
    auto* const table = new PlayPage(game, std::move(keep), m_theme);
    connect(table, &PlayPage::anotherGameWanted, this, [this, table] {
        QTimer::singleShot(0, table, [this, last = *table->game()] {
            startGame(newGame(*last.kind, {last.setup.seats, last.setup.record.rules}));
        });
    });
    connect(table, &PlayPage::reviewWanted, this, [this, table] { review(*table->game()); });
    emit tableMade(*table);
    setBase(table);
    table->start();
}

void Host::review(const SavedGame& game)
{
    auto* const table = new ReviewPage(game, m_theme);
    connect(table, &ReviewPage::trialWanted, this, &Host::tryOut);
    emit tableMade(*table);
    setCover(table);
    table->start();
}

void Host::tryOut(const SavedGame& trial)
{
    auto* const table = new TrialPage(trial, m_theme);
    connect(table, &PlayPage::anotherGameWanted, table, &Page::leaveWanted);
    connect(table, &PlayPage::reviewWanted, this,
            [this, table] { QTimer::singleShot(0, table, [this, table] { review(*table->game()); }); });
    emit tableMade(*table);
    m_waitingReview.reset(std::exchange(m_cover, nullptr));
    setCover(table);
    table->start();
}

void Host::learn(const ui::GameKind& kind)
{
    auto* const lesson = new LessonPage(kind, m_theme);
    connect(lesson, &LessonPage::gameWanted, this,
            [this, lesson, &kind] { QTimer::singleShot(0, lesson, [this, &kind] { play(kind); }); });
    emit tableMade(*lesson);
    setCover(lesson);
    lesson->start();
}

void Host::reviewFile(const QString& path)
{
    if (const auto game = GameFile::read(path))
        review(*game);
    else
        emit warned(tr("%1 cannot be opened. %2").arg(path, game.error()));
}

void Host::openFile(const QString& path)
{
    m_writer.flush();
    const auto game = GameFile::read(path);
    if (!game) {
        emit warned(tr("%1 cannot be opened. %2").arg(path, game.error()));
    } else if (QFileInfo(path) == QFileInfo(m_store.pathOf(*game->kind)) && !m_store.isBusy(*game->kind)) {
        play(*game->kind);
    } else {
        open(*game);
    }
}

void Host::openText(const QByteArray& text)
{
    if (const auto game = GameFile::parse(text))
        open(*game);
    else
        emit warned(tr("That text cannot be opened as a game. %1").arg(game.error()));
}

void Host::open(const SavedGame& game)
{
    if (game.standing().winner)
        review(game);
    else
        startGame(game);
}

void Host::showScorePad()
{
    if (qobject_cast<ScorePadPage*>(m_cover))
        return;
    QString warning;
    if (Page* const pad = ScorePadPage::open(m_folders, m_writer, m_theme, warning))
        setCover(pad);
    if (!warning.isEmpty())
        emit warned(warning);
}

void Host::leave()
{
    if (m_cover)
        setCover(m_waitingReview.release());
    else
        showOpening();
}

void Host::setBase(Page* page)
{
    m_waitingReview.reset();
    const std::unique_ptr<Page> oldCover(std::exchange(m_cover, nullptr));
    const std::unique_ptr<Page> oldBase(std::exchange(m_base, page));
    present(page);
}

void Host::setCover(Page* page)
{
    if (!m_base)
        showOpening();
    const std::unique_ptr<Page> old(std::exchange(m_cover, page));
    present(page ? page : m_base);
    if (auto* const table = qobject_cast<PlayPage*>(m_base))
        table->setCovered(page != nullptr);
}

void Host::present(Page* page)
{
    if (indexOf(page) < 0) {
        page->apply(m_preferences);
        connect(page, &Page::leaveWanted, this,
                [this, page] { QTimer::singleShot(0, page, [this] { leave(); }); });
        addWidget(page);
    }
    setCurrentWidget(page);
    page->setFocus();
    if (const auto* const table = qobject_cast<TablePage*>(page))
        table->view().table().focusDefault();
    emit turned();
}

} // namespace estaminet::app
