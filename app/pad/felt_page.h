#pragma once

#include "app/pages/page.h"
#include "ui/widgets/button_row.h"
#include "ui/widgets/on_felt.h"
#include "ui/widgets/printout.h"

class QListWidget;
class QMenu;

namespace estaminet::app {

/// A page of papers on the felt, over a row of buttons. It is laid out on a plan of 640 by 400 units or more.
class FeltPage : public ui::OnFelt<Page> {
    Q_OBJECT

signals:
    /// `name` is for the print queue or the file.
    void printWanted(const QString& name, const estaminet::ui::Printout& printout);
    void pdfWanted(const QString& name, const QByteArray& pdf);
    void csvWanted(const QString& name, const QByteArray& csv);

protected:
    explicit FeltPage(const ui::Theme& theme) : OnFelt(theme) {}

    qreal unit() const { return std::min(width() / 640.0, height() / 400.0); }
    /// Lays the row along the foot, and returns the room above it.
    QRect roomAbove(ui::ButtonRow& foot) const;
    /// Opens an empty menu at the action's button, as soon as the caller has filled it.
    QMenu& menuAt(const QAction& action);
    /// Gives it the look of paper.
    static void dressList(QListWidget& list);
    /// Call it when all buttons are made.
    void guardButtons();
};

} // namespace estaminet::app
