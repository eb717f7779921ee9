#pragma once

#include "app/pages/table_page.h"
#include "app/storage/game_store.h"
#include "ui/adapters/background_job.h"
#include "ui/adapters/play_session.h"

namespace estaminet::app {

/// A game in play, saved after every action.
class PlayPage : public TablePageWith<ui::PlaySession> {
    Q_OBJECT

public:
    PlayPage(const SavedGame& game, GameStore::Keeper keep, const ui::Theme& theme);

    ui::PlaySession& play() const { return session(); }

    QString title() const override { return gameTitle(); }
    std::vector<Move> panelMoves() const override;
    bool can(Move move) const override;
    void make(Move move) override;
    bool isPaused() const override { return m_pausedByPerson; }
    bool hasGame() const override { return true; }
    std::optional<SavedGame> game() const override { return SavedGame{&kind(), play().setup(), m_started}; }
    void apply(const Preferences& preferences) override;
    void setCovered(bool covered) override;

    void save() const { m_keep(*game(), play().game().winner().has_value()); }

signals:
    void reviewWanted();
    void anotherGameWanted();

private:
    void askForHint();

    QDateTime m_started;
    GameStore::Keeper m_keep;
    bool m_pausedByPerson = false;
    ui::BackgroundJob m_hintSearch;
};

} // namespace estaminet::app
