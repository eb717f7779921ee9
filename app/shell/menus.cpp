#include "app/shell/menus.h"

#include "app/dialogs/preferences_dialog.h"
#include "ui/games.h"

#include <QActionGroup>
#include <QMenuBar>

namespace estaminet::app {

Menus::Menus(QMenuBar& bar)
{
    QMenu* menu = bar.addMenu(tr("&Game"));
    const auto add = [&menu](const QString& text, const QKeySequence& keys = {}) {
        return menu->addAction(text, keys);
    };

    const auto addSwitch = [&](const QString& text, Preferences::Switch value,
                               const QKeySequence& keys = {}) {
        switches.emplace_back(add(text, keys), value).first->setCheckable(true);
    };
    newGame = add(tr("&New game…"), QKeySequence::New);
    playAgain = add(tr("Play this game &again"), QKeySequence("Ctrl+R"));
    chooseGame = add(tr("&Leave the table"), QKeySequence("Ctrl+W"));
    menu->addSeparator();
    open = add(tr("&Open…"), QKeySequence::Open);
    saveAs = add(tr("&Save as…"), QKeySequence::Save);
    saveAs->setShortcuts({QKeySequence::Save, QKeySequence("Ctrl+Shift+S")});
    sheet = menu->addMenu(tr("Scor&e sheet"));
    printing[ui::Sheet::Print::AsItStands] = {sheet->addAction(tr("&Print the sheet…"), QKeySequence::Print),
                                              sheet->addAction(tr("&Save it as PDF…"))};
    exportSheet = sheet->addAction(tr("&Export it as SVG…"), QKeySequence("Ctrl+E"));
    sheet->addSeparator();
    printing[ui::Sheet::Print::Blanks] = {sheet->addAction(tr("Print &blank sheets…")),
                                          sheet->addAction(tr("Save blank sheets as P&DF…"))};
    menu->addSeparator();
    daily = add(tr("The &deal of the day"), QKeySequence("Ctrl+D"));
    progress = add(tr("Pro&gress and training"), QKeySequence("Ctrl+G"));
    history = add(tr("&History"), QKeySequence("Ctrl+H"));
    evening = add(tr("&Card evening against the regulars"));
    position = add(tr("As&k about a position"));
    scorePad = add(tr("Score &pad for real cards"), QKeySequence("Ctrl+T"));
    realEvening = add(tr("Card evening &with real cards"), QKeySequence("Ctrl+Shift+T"));
    menu->addSeparator();
    quit = add(tr("&Quit"), QKeySequence("Ctrl+Q"));
    quit->setMenuRole(QAction::QuitRole);

    menu = bar.addMenu(tr("&Move"));
    moves[Page::Move::Undo] = add(tr("&Undo"), QKeySequence::Undo);
    moves[Page::Move::Redo] = add(tr("&Redo"));
    moves[Page::Move::Redo]->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    moves[Page::Move::Hint] = add(tr("&Hint"), Qt::Key_H);
    moves[Page::Move::Review] = add(tr("Re&view"), Qt::Key_R);
    moves[Page::Move::Pause] = add(tr("&Pause or go on"), Qt::Key_P);
    menu->addSeparator();
    copy = add(tr("&Copy the game as text"), QKeySequence::Copy);
    paste = add(tr("Paste a &game"), QKeySequence::Paste);

    menu = bar.addMenu(tr("&View"));
    moves[Page::Move::LastTrick] = add(tr("Last &trick"), Qt::Key_L);
    //: On a small button.
    moves[Page::Move::LastTrick]->setIconText(tr("Last trick"));
    addSwitch(tr("Move &list"), &Preferences::showsMoves, QKeySequence("Ctrl+L"));
    addSwitch(tr("Running &points"), &Preferences::showsPoints);
    addSwitch(tr("Cards that are &gone"), &Preferences::showsGoneCards);
    addSwitch(tr("Table tal&k"), &Preferences::showsTalk);
    fullScreen = add(tr("&Full screen"), Qt::Key_F11);
    fullScreen->setCheckable(true);

    menu = bar.addMenu(tr("&Settings"));
    speeds = new QActionGroup(menu);
    for (const QString& name : PreferencesDialog::speedNames())
        speeds->addAction(name)->setCheckable(true);
    menu->addMenu(tr("&Speed"))->addActions(speeds->actions());
    addSwitch(tr("S&ound"), &Preferences::hasSound, QKeySequence("Ctrl+M"));
    preferences = add(tr("&Preferences…"), QKeySequence("Ctrl+,"));
    preferences->setMenuRole(QAction::PreferencesRole);

    menu = bar.addMenu(tr("&Help"));
    rules = add(tr("&Rules"), Qt::Key_F1);
    for (const ui::GameKind& kind : ui::gameKinds())
        lessons[&kind] = add(tr("Learn to play %1").arg(kind.words().title));
    for (const ui::GameKind* const kind : ui::kindsWith(&ui::GameKind::training))
        tactics[kind] = add(tr("Tactics of %1").arg(kind->words().title));
    menu->addSeparator();
    keyboard = add(tr("&Keyboard"), QKeySequence("Ctrl+K"));
    about = add(tr("&About Estaminet"));
    about->setMenuRole(QAction::AboutRole);
}

void Menus::follow(const Page& page) const
{
    //: On a small button.
    moves.at(Page::Move::Pause)->setIconText(page.isPaused() ? tr("Go on") : tr("Pause"));
    for (const auto& [move, action] : moves) {
        action->setVisible(page.shows(move));
        action->setEnabled(page.can(move));
    }
    playAgain->setEnabled(page.mayDiscloseGame());
    for (QAction* const writes : {saveAs, copy})
        writes->setEnabled(page.mayDiscloseGame() || page.position());
    sheet->menuAction()->setEnabled(page.sheet() != nullptr);
    for (QAction* const needsSheet : sheet->actions())
        needsSheet->setEnabled(page.sheet() != nullptr);
}

} // namespace estaminet::app
