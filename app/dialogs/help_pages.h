#pragma once

#include <QCoreApplication>

class QMenuBar;
class QWidget;

namespace estaminet::app {

class HelpPages {
    Q_DECLARE_TR_FUNCTIONS(HelpPages)

public:
    /// The table's keys, and then every shortcut in the menus, so that the list cannot go stale.
    static void showShortcuts(const QMenuBar& menus, QWidget* parent);
    static void showAbout(QWidget* parent);
};

} // namespace estaminet::app
