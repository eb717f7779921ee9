#pragma once

#include "app/pages/file_dialogs.h"
#include "app/pages/page_stack.h"
#include "app/pages/today.h"
#include "app/storage/game_store.h"
#include "app/storage/position_store.h"
#include "app/storage/settings.h"
#include "core/drills/drill_schedule.h"
#include "ui/cards/theme.h"

namespace estaminet::app {

/// What every feature of one window works with.
class Services : public QObject {
    Q_OBJECT

public:
    Services(const Folders& where, Settings& remembered, const ui::Theme& look, PageStack& stack);

    const Folders folders;
    Settings& settings;
    const ui::Theme& theme;
    PageStack& pages;
    BackgroundWriter writer;
    GameStore games;
    PositionStore positions{folders, writer};
    SharedFileOf<DrillSchedule> drills;
    FileDialogs files{pages};
    Today today;

    /// Those that whoever is playing has added to their drills.
    std::vector<Drill> duePositions()
    {
        return positions.dueDrills(drills.read(), settings.person(), today.day());
    }
    /// Shows a notice across the top of the window.
    void say(const QString& message) { emit said(message); }
    /// A person has done something that is to be saved, so quitting without it needs a new warning.
    void noteWork() { m_warnedOfLoss = false; }
    /// Saves what is left. If that fails it warns and refuses, unless nothing was done since the last
    /// warning.
    bool mayClose();
    /// Gives whoever is playing another name, and has all that is theirs follow.
    void renamePerson(const Person& to);

signals:
    void said(const QString& message);
    /// For a feature that stores names of its own.
    void renamed(const estaminet::Person& from, const estaminet::Person& to);

private:
    bool m_warnedOfLoss = false;
};

} // namespace estaminet::app
