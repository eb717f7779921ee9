#include "app/dialogs/help_pages.h"

#include "app/dialogs/licences_dialog.h"
#include "app/pages/dialogs.h"
#include "ui/games.h"

#include <QApplication>
#include <QHeaderView>
#include <QMenuBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace estaminet::app {

void HelpPages::showShortcuts(const QMenuBar& menus, QWidget* parent)
{
    auto* const list = new QTreeWidget;
    list->setHeaderLabels({tr("Key"), tr("What it does")});
    list->setRootIsDecorated(false);
    list->setAlternatingRowColors(true);
    list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    const auto add = [list](const QString& keys, const QString& effect) {
        list->addTopLevelItem(new QTreeWidgetItem({keys, effect}));
    };
    add(tr("Enter or Space"), tr("Play the ringed card, or press the lit button"));
    add(tr("Left, Right"), tr("Go along the hand or the buttons"));
    add(tr("Shift+Left, Shift+Right"), tr("Move the ringed card along the hand"));
    add(tr("Up, Down"), tr("Go from the hand to the buttons, and back"));
    add(tr("1 to 8"), tr("Play that card from the left, or name a suit"));
    add(tr("Tab"), tr("Go through everything, the side panel too"));
    add(tr("Escape"), tr("Close whatever is on top"));
    add(tr("Any key"), tr("Finish an animation"));
    for (const ui::GameKind& kind : ui::gameKinds()) {
        const ui::GameWords words = kind.words();
        for (const auto& [key, effect] : words.keys)
            add(key, tr("%1: %2").arg(words.title, effect));
    }
    for (const QAction* const menu : menus.actions()) {
        for (QList<QAction*> left = menu->menu()->actions(); !left.empty();) {
            const QAction* const action = left.takeFirst();
            if (action->menu())
                left = action->menu()->actions() + left;
            if (!action->shortcut().isEmpty())
                add(action->shortcut().toString(QKeySequence::NativeText), action->toolTip().remove(u'…'));
        }
    }

    auto* const dialog = new QDialog(parent);
    dialog->setWindowTitle(tr("Keyboard"));
    auto* const column = new QVBoxLayout(dialog);
    column->addWidget(list);
    column->addWidget(buttonsFor(*dialog, QDialogButtonBox::Close));
    dialog->resize(560, std::min(520, parent->height() - 40));
    opened(dialog);
}

void HelpPages::showAbout(QWidget* parent)
{
    auto* const box =
        new QMessageBox(QMessageBox::NoIcon, tr("About Estaminet"),
                        "Estaminet " + QCoreApplication::applicationVersion(), QMessageBox::Close, parent);
    box->setIconPixmap(QApplication::windowIcon().pixmap(64));
    QStringList titles;
    for (const ui::GameKind& kind : ui::gameKinds())
        titles << kind.words().title;
    box->setInformativeText(
        tr("A card table for %1. The computer players never see a hidden "
           "card, and nothing leaves this machine.\n\nFree software under the MIT licence. "
           "It uses Qt, under the GNU Lesser General Public License. The translations are model-written.")
            .arg(QLocale().createSeparatedList(titles)));
    QObject::connect(box->addButton(tr("Licences…"), QMessageBox::ActionRole), &QPushButton::clicked, parent,
                     [parent] { opened(new LicencesDialog(parent)); });
    opened(box);
}

} // namespace estaminet::app
