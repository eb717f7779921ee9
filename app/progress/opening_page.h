#pragma once

#include "app/history/history_model.h"
#include "app/pages/page.h"
#include "app/progress/drills.h"
#include "app/storage/drill_store.h"
#include "app/storage/game_store.h"
#include "ui/opening_screen.h"

#include <QTimer>

namespace estaminet::app {

/// The opening screen. Once it is up, it reads the history for the person's ratings, deal and drills.
class OpeningPage : public Page {
    Q_OBJECT

public:
    OpeningPage(QString person, GameStore& games, DrillStore& drills, const ui::Theme& theme);

    ui::OpeningScreen& choices() const { return *m_screen; }
    const std::vector<DueMistake>& due() const { return m_due; }
    QString title() const override { return {}; }
    void setCovered(bool covered) override;

private:
    void readHistory();
    void showProgress();

    QString m_person;
    GameStore& m_games;
    DrillStore& m_drills;
    ui::OpeningScreen* m_screen;
    QTimer m_delay;
    std::unique_ptr<HistoryModel> m_history;
    std::vector<DueMistake> m_due;
};

} // namespace estaminet::app
