#pragma once

#include "app/window/table_page.h"
#include "ui/adapters/replay_session.h"

namespace estaminet::app {

/// A stored game to step through.
class ReviewPage : public TablePage {
    Q_OBJECT

public:
    ReviewPage(const SavedGame& game, const ui::Theme& theme);

    QString title() const override { return tr("Review of %1").arg(gameTitle()); }
    bool hasGame() const override { return true; }
    std::optional<SavedGame> game() const override { return m_game; }

private:
    SavedGame m_game;
};

} // namespace estaminet::app
