#include "app/window/navigator.h"

#include "app/coach/lesson_page.h"
#include "app/coach/review_page.h"
#include "app/coach/trial_page.h"
#include "app/pages/opening_page.h"
#include "app/score_pad/score_pad_page.h"
#include "ui/games.h"

namespace estaminet::app {

Navigator::Navigator(const Folders& folders, Settings& settings, const ui::Theme& theme)
    : m_folders(folders), m_settings(settings), m_theme(theme), m_store(folders, m_writer)
{
    connect(&m_writer, &BackgroundWriter::failed, this, [this](const QString& cause) {
        emit warned(tr("Saving in %1 failed: %2. You can play on, and saving will be tried again.")
                        .arg(m_folders.data, cause));
    });
    connect(&m_writer, &BackgroundWriter::recovered, this,
            [this] { emit warned(tr("Everything is saved again.")); });
}

Navigator::~Navigator()
{
    deletePages(); // Before the writer and the store that they use.
}

void Navigator::apply(const Preferences& preferences)
{
    m_preferences = preferences;
    for (Page* const each : pages())
        each->apply(preferences);
}

void Navigator::showOpening()
{
    auto* const opening = new OpeningPage(m_theme);
    ui::OpeningScreen* const choices = &opening->choices();
    connect(choices, &ui::OpeningScreen::playWanted, this, &Navigator::play);
    connect(choices, &ui::OpeningScreen::newGameWanted, this, &Navigator::newGameWanted);
    connect(choices, &ui::OpeningScreen::lessonWanted, this, &Navigator::learn);
    choices->focusOn(*m_kind);
    present(opening, 0);

    for (const ui::GameKind& kind : ui::gameKinds()) {
        const auto saved = m_store.unfinished(kind);
        if (saved && !*saved) {
            emit warned(tr("The saved game %1 cannot be continued, and is kept. %2")
                            .arg(m_store.pathOf(kind), saved->error()));
        } else if (saved && !m_nextNumber) {
            const Side home = sideOf(ui::SeatNames((*saved)->setup.seats).home());
            const Score score = (*saved)->result().score;
            choices->setUnfinished(kind, Score{score[home], score[opposing(home)]});
        }
    }
}

void Navigator::play(const ui::GameKind& kind)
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

void Navigator::startGame(const SavedGame& game)
{
    sitDown(game, m_store.keepNew(*game.kind)).save();
    if (m_store.isBusy(*game.kind))
        emit warned(tr("Another window is playing %1, so this game is saved in the history.")
                        .arg(game.kind->words().title));
}

PlayPage& Navigator::sitDown(const SavedGame& game, GameStore::Keeper keep)
{
    m_kind = game.kind;
    auto* const table = new PlayPage(game, std::move(keep), m_theme);
    connect(table, &PlayPage::anotherGameWanted, this, [this, table] {
        const SavedGame last = *table->game();
        startGame(newGame(*last.kind, {last.setup.seats, last.setup.record.rules}));
    });
    connect(table, &PlayPage::reviewWanted, this, [this, table] { review(*table->game()); });
    presentTable(table, 0);
    return *table;
}

void Navigator::review(const SavedGame& game)
{
    auto* const table = new ReviewPage(game, m_theme);
    connect(table, &ReviewPage::trialWanted, this, &Navigator::tryOut);
    presentTable(table, bottomPage());
}

void Navigator::tryOut(const SavedGame& trial)
{
    auto* const table = new TrialPage(trial, m_theme);
    connect(table, &PlayPage::anotherGameWanted, table, &Page::leaveWanted);
    connect(table, &PlayPage::reviewWanted, this, [this, table] { review(*table->game()); });
    presentTable(table, pages().size());
}

void Navigator::learn(const ui::GameKind& kind)
{
    auto* const lesson = new LessonPage(kind, m_theme);
    connect(lesson, &LessonPage::gameWanted, this, [this, &kind] { play(kind); });
    presentTable(lesson, bottomPage());
}

void Navigator::reviewFile(const QString& path)
{
    if (const auto game = GameFile::read(path))
        review(*game);
    else
        emit warned(tr("%1 cannot be opened. %2").arg(path, game.error()));
}

void Navigator::openFile(const QString& path)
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

void Navigator::openText(const QByteArray& text)
{
    if (const auto game = GameFile::parse(text))
        open(*game);
    else
        emit warned(tr("That text cannot be opened as a game. %1").arg(game.error()));
}

void Navigator::open(const SavedGame& game)
{
    if (game.result().winner)
        review(game);
    else
        startGame(game);
}

void Navigator::showScorePad()
{
    if (!pages().empty() && qobject_cast<ScorePadPage*>(&page()))
        return;
    QString warning;
    if (Page* const pad = ScorePadPage::open(m_folders, m_writer, m_theme, warning))
        present(pad, bottomPage());
    if (!warning.isEmpty())
        emit warned(warning);
}

void Navigator::leave()
{
    if (pages().size() > 1)
        pop();
    else
        showOpening();
}

std::size_t Navigator::bottomPage()
{
    if (pages().empty())
        showOpening();
    return 1;
}

void Navigator::present(Page* page, std::size_t kept)
{
    page->apply(m_preferences);
    connect(page, &Page::leaveWanted, this, &Navigator::leave);
    put(page, kept);
}

void Navigator::presentTable(TablePage* table, std::size_t kept)
{
    emit tableMade(*table);
    present(table, kept);
    table->start();
}

} // namespace estaminet::app
