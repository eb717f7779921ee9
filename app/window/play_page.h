#pragma once

#include "app/storage/game_store.h"
#include "app/window/table_page.h"
#include "ui/adapters/errand.h"
#include "ui/adapters/play_session.h"

namespace estaminet::app {

/// A game in play, saved after every action.
class PlayPage : public TablePage {
    Q_OBJECT

public:
    PlayPage(const SavedGame& game, GameStore::Keeper keep, const ui::Theme& theme);

    ui::PlaySession& play() const { return static_cast<ui::PlaySession&>(session()); }
    /// Play stops while another page covers this one.
    void setCovered(bool covered);

    QString title() const override { return gameTitle(); }
    std::vector<Move> panelMoves() const override;
    bool can(Move move) const override;
    void make(Move move) override;
    bool isPaused() const override { return m_pausedByPerson; }
    bool hasGame() const override { return true; }
    std::optional<SavedGame> game() const override { return SavedGame{&kind(), play().setup(), m_started}; }
    void apply(const Preferences& preferences) override;

    void save() const { m_keep(*game(), play().game().winner().has_value()); }

signals:
    void reviewWanted();
    void anotherGameWanted();

private:
    void askForHint();

    QDateTime m_started;
    GameStore::Keeper m_keep;
    bool m_pausedByPerson = false;
    ui::Errand m_hintSearch;
};

} // namespace estaminet::app
