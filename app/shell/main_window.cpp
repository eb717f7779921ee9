#include "app/shell/main_window.h"

#include "app/dialogs/help_pages.h"
#include "app/dialogs/installed_decks.h"
#include "app/dialogs/preferences_dialog.h"
#include "app/lessons/rules_dialog.h"
#include "app/pages/dialogs.h"
#include "app/shell/geometry.h"
#include "ui/look/text_size.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QShortcut>
#include <QVBoxLayout>

namespace estaminet::app {

MainWindow::MainWindow(const Folders& folders)
    : m_settings(folders),
      m_preferences(Preferences::in(m_settings)),
      m_language(std::in_place, m_preferences.language),
      m_theme(ui::Deck::own(m_preferences.deckStyle(QLocale()))),
      m_menus(*menuBar()),
      m_notices(new NoticeBar),
      m_pages(new PageStack),
      m_services(folders, m_settings, m_theme, *m_pages),
      m_navigator(m_services)
{
    ui::setTextSize(m_preferences.textSize / 100.0);
    setCentralWidget(new QWidget);
    auto* const column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_notices);
    column->addWidget(m_pages, 1);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    placeOnScreen(*this, m_settings.value("window/geometry").toByteArray());

    connect(m_pages, &PageStack::turned, this, &MainWindow::followNewPage);
    connect(m_pages, &PageStack::made, this, &MainWindow::furnish);
    connect(&m_navigator.pads, &PadRoutes::sheetMenuWanted, this,
            [this] { m_menus.sheet->popup(mapToGlobal(rect().center())); });
    m_afterShrinking.setSingleShot(true);
    m_afterShrinking.callOnTimeout(&m_theme, &ui::Theme::dropPictures);
    connect(&m_services, &Services::said, m_notices, &NoticeBar::say);
    connect(&m_services.files, &FileDialogs::gameChosen, &m_navigator, &Navigator::openFile);
    connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, this,
            &MainWindow::closeTopmost);
    connectMenus();

    if (const auto trouble = m_settings.trouble())
        m_notices->say(*trouble);
    if (!m_preferences.deck.isEmpty())
        loadDeck();
    applyPreferences();
}

MainWindow::~MainWindow()
{
    // Pages and dialogs draw with the theme, which would otherwise go before them.
    m_pageListener.reset();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    m_pages->clear();
}

void MainWindow::connectMenus()
{
    connectGameMenu();
    connectSheetMenu();
    connectOtherMenus();
    m_menus.fullScreen->setChecked(isFullScreen());
}

void MainWindow::connectGameMenu()
{
    const auto on = [this](const QAction* action, auto effect) {
        connect(action, &QAction::triggered, this, effect);
    };
    on(m_menus.newGame, [this] { m_navigator.askForNewGame(m_settings.lastGame()); });
    on(m_menus.playAgain, [this] { m_navigator.games.start(m_pages->top().game()->restarted()); });
    on(m_menus.chooseGame, [this] { m_pages->leave(); });
    on(m_menus.open, [this] { m_services.files.openGame(); });
    on(m_menus.saveAs, [this] {
        if (const auto text = gameText())
            m_services.files.saveGame(suggestedFileName(), *text);
    });
    on(m_menus.daily, [this] { m_navigator.training.showDaily(); });
    on(m_menus.progress, [this] { m_navigator.training.showProgress(); });
    on(m_menus.history, [this] { m_navigator.training.showProgress(ProgressPage::Tab::Games); });
    on(m_menus.evening, [this] { m_navigator.regulars.show(); });
    on(m_menus.position, [this] { m_navigator.positions.show(); });
    on(m_menus.scorePad, [this] { m_navigator.pads.show(); });
    on(m_menus.realEvening, [this] { m_navigator.pads.showEvenings(); });
    on(m_menus.quit, [this] { close(); });
}

void MainWindow::connectSheetMenu()
{
    connect(m_menus.exportSheet, &QAction::triggered, this,
            [this] { m_services.files.saveSheet(suggestedFileName(), m_pages->top().sheet()->toSvg()); });
    for (const auto& entry : m_menus.printing) {
        const auto pages = [this, print = entry.first] { return m_pages->top().sheet()->printout(print); };
        connect(entry.second.print, &QAction::triggered, this,
                [this, pages] { m_services.files.print(suggestedFileName(), pages()); });
        connect(entry.second.save, &QAction::triggered, this,
                [this, pages] { m_services.files.savePdf(suggestedFileName(), ui::pdfOf(pages())); });
    }
}

void MainWindow::connectOtherMenus()
{
    const auto on = [this](const QAction* action, auto effect) {
        connect(action, &QAction::triggered, this, effect);
    };
    for (const auto& entry : m_menus.moves)
        on(entry.second, [this, move = entry.first] { m_pages->top().make(move); });
    on(m_menus.moves.at(Page::Move::Review), [this] { m_navigator.reviews.show(*m_pages->top().game()); });
    on(m_menus.copy, [this] {
        if (const auto text = gameText()) {
            QApplication::clipboard()->setText(*text);
            m_notices->say(tr("The game is copied."));
        }
    });
    on(m_menus.paste, [this] { m_navigator.openText(QApplication::clipboard()->text().toUtf8()); });
    for (const auto& entry : m_menus.switches) {
        on(entry.first, [this, value = entry.second](bool checked) { setSwitch(value, checked); });
    }
    on(m_menus.fullScreen, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    connect(m_menus.speeds, &QActionGroup::triggered, this, [this](QAction* speed) {
        Preferences changed = m_preferences;
        changed.speed = static_cast<ui::Speed>(m_menus.speeds->actions().indexOf(speed));
        setPreferences(changed);
    });
    on(m_menus.preferences, [this] { showPreferences(); });
    on(m_menus.rules, [this] { opened(new RulesDialog(m_pages->top(), m_settings, m_theme, this)); });
    for (const auto& entry : m_menus.lessons)
        on(entry.second, [this, kind = entry.first] { m_navigator.lessons.learn(*kind); });
    for (const auto& entry : m_menus.tactics)
        on(entry.second,
           [this, kind = entry.first] { m_navigator.lessons.teach(*kind, kind->training->tactics); });
    on(m_menus.keyboard, [this] { HelpPages::showShortcuts(*menuBar(), this); });
    on(m_menus.about, [this] { HelpPages::showAbout(this); });
}

void MainWindow::setPreferences(const Preferences& preferences)
{
    const Preferences old = std::exchange(m_preferences, preferences);
    preferences.store(m_settings, old);
    const ui::DeckStyle oldStyle = old.deckStyle(QLocale());
    if (old.language != preferences.language)
        changeLanguage();
    if (old.deck != preferences.deck || oldStyle != preferences.deckStyle(QLocale()))
        loadDeck();
    ui::setTextSize(preferences.textSize / 100.0);
    if (old.textSize != preferences.textSize || old.spanishSuits != preferences.spanishSuits)
        m_pages->rebuild(); // The suits are in the cards' names too.
    applyPreferences();
}

void MainWindow::setSwitch(Preferences::Switch preference, bool value)
{
    Preferences changed = m_preferences;
    changed.*preference = value;
    setPreferences(changed);
}

PreferencesDialog& MainWindow::showPreferences()
{
    auto* const dialog = opened(new PreferencesDialog(m_preferences, m_theme, this));
    connect(dialog, &PreferencesDialog::changed, this, [this, dialog](const Preferences& chosen) {
        const bool isNewLanguage = chosen.language != m_preferences.language;
        const bool isNewVolume = chosen.volume != m_preferences.volume;
        setPreferences(chosen);
        if (isNewVolume)
            play(ui::Sound::Knock);
        if (isNewLanguage) {
            dialog->close();
            showPreferences().focusOnLanguage();
        }
    });
    return *dialog;
}

/// Whatever holds words is made anew, so that no widget needs a second way to get its texts.
void MainWindow::changeLanguage()
{
    m_language.emplace(m_preferences.language);
    m_notices->hide();
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    m_menus = Menus(*menuBar());
    connectMenus();
    m_pages->rebuild();
}

void MainWindow::closeTopmost()
{
    if (m_notices->isVisible())
        m_notices->hide();
    else if (!m_pages->top().closeTopmost() && m_pages->pageCount() > 1)
        m_pages->leave();
}

void MainWindow::loadDeck()
{
    const ui::DeckStyle style = m_preferences.deckStyle(QLocale());
    const auto installed =
        m_preferences.deck.isEmpty() ? std::nullopt : loadInstalledDeck(m_preferences.deck, style);
    m_theme.setDeck(installed ? *installed : ui::Deck::own(style));
    if (!installed && !m_preferences.deck.isEmpty())
        m_notices->say(tr("The deck “%1” is missing or broken, so these are Estaminet's own cards.")
                           .arg(m_preferences.deck));
}

void MainWindow::applyPreferences()
{
    m_theme.setFelt(m_preferences.felt);
    m_theme.setSorting(m_preferences.sorting);
    m_menus.speeds->actions().at(static_cast<int>(m_preferences.speed))->setChecked(true);
    for (const auto& [action, value] : m_menus.switches)
        action->setChecked(m_preferences.*value);
    m_pages->apply(m_preferences);
}

void MainWindow::followNewPage()
{
    const Page* const page = &m_pages->top();
    ui::usePattern(page->pattern());
    m_pageListener = std::make_unique<QObject>(); // The last page's connections go with the old one.
    connect(page, &Page::changed, m_pageListener.get(), [this] { followPage(); });
    connect(page, &Page::sounded, m_pageListener.get(), [this](ui::Sound sound) { play(sound); });
    followPage();
}

void MainWindow::followPage()
{
    const Page& page = m_pages->top();
    m_menus.follow(page);
    setWindowTitle(page.title().isEmpty() ? "Estaminet" : tr("%1 – Estaminet").arg(page.title()));
}

void MainWindow::furnish(Page& page)
{
    connect(&page, &Page::switched, this, &MainWindow::setSwitch);
    if (auto* const table = qobject_cast<TablePage*>(&page)) {
        table->setUsualRules(m_settings.options(table->kind().type).rules);
        for (const Page::Move move : table->panelMoves())
            table->view().panel().addButton(m_menus.moves.at(move));
    }
}

void MainWindow::play(ui::Sound sound)
{
    if (m_preferences.hasSound && m_preferences.volume > 0)
        emit sounded(sound, m_preferences.volume / 100.0);
}

void MainWindow::resizeEvent(QResizeEvent* event)
{
    if (event->size().width() < event->oldSize().width() ||
        event->size().height() < event->oldSize().height())
        m_afterShrinking.start(std::chrono::milliseconds(500));
}

std::optional<QByteArray> MainWindow::gameText()
{
    if (const std::optional<Record> position = m_pages->top().position())
        return QByteArray::fromStdString(writeRecord(*position));
    const auto text = GameFile::readableText(*m_pages->top().game());
    if (text)
        return *text;
    m_notices->say(tr("This game cannot be written down: %1.").arg(text.error()));
    return std::nullopt;
}

QString MainWindow::suggestedFileName() const
{
    const std::optional<SavedGame> game = m_pages->top().game();
    if (!game)
        return m_pages->top().position() ? "position" : "tally";
    const auto number = game->mayBeDisclosed() ? game->dealingNumber() : std::nullopt;
    return QString::fromStdString(game->type->name + (number ? '-' + std::to_string(number->value()) : ""));
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_settings.store({{"window/geometry", saveGeometry()}});
    event->setAccepted(m_services.mayClose());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile() ||
        (!event->mimeData()->hasUrls() && event->mimeData()->hasText())) {
        event->setDropAction(Qt::CopyAction); // A move would have the sender delete its file.
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (event->mimeData()->hasUrls())
        m_navigator.openFile(event->mimeData()->urls().front().toLocalFile());
    else
        m_navigator.openText(event->mimeData()->text().toUtf8());
}

} // namespace estaminet::app
