#include "app/pad/felt_page.h"

#include "ui/document/paper_style.h"

#include <QListWidget>
#include <QMenu>

namespace estaminet::app {

QRect FeltPage::roomAbove(ui::ButtonRow& foot) const
{
    const int margin = qRound(6 * unit());
    return foot.takeFootOf(rect().adjusted(margin, margin, -margin, -margin / 2), 0.84 * unit());
}

QMenu& FeltPage::menuAt(const QAction& action)
{
    auto* const menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QPoint point = rect().center();
    for (const ui::TableButton* const button : findChildren<ui::TableButton*>()) {
        if (button->label() == action.text())
            point = button->mapTo(this, QPoint());
    }
    QMetaObject::invokeMethod(
        menu,
        [menu, corner = mapToGlobal(point)] {
            menu->popup(corner - QPoint(0, menu->sizeHint().height()));
            menu->setActiveAction(menu->actions().value(0));
        },
        Qt::QueuedConnection);
    return *menu;
}

void FeltPage::dressList(QListWidget& list)
{
    list.setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    ui::paper_style::dressAsPaper(list);
    list.setStyleSheet(
        list.styleSheet() +
        QString("QListView::item { color: %1; padding: 2px } QListView::item:selected { background: %2 }")
            .arg(ui::colour::blueInk.name(), ui::colour::gold.lighter(125).name()));
}

void FeltPage::guardButtons()
{
    for (ui::TableButton* const button : findChildren<ui::TableButton*>())
        ui::PressGuard::protect(*button);
}

} // namespace estaminet::app
