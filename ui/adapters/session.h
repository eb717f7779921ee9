#pragma once

#include "ui/adapters/game_adapter.h"

#include <memory>

namespace estaminet::ui {

/// Runs a game for a view. The model commits at once and the table catches up: a session stages beats,
/// and takes its own next step only when the table reports that it has come to rest.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(std::unique_ptr<GameAdapter> game) : m_game(std::move(game))
    {
        connect(m_game.get(), &GameAdapter::refused, this, &Session::refused);
    }

    const GameAdapter& game() const { return *m_game; }

public slots:
    /// Stages the first scene. Call it once a view is connected.
    virtual void start() = 0;
    virtual void choose(const estaminet::ui::Command& command) = 0;
    virtual void tableRested() {}

signals:
    void staged(const estaminet::ui::Beats& beats);
    /// The game has jumped to another moment, so whatever was staged before is void.
    void restarted();
    void refused(const QString& reason);
    void reviewWanted();
    void anotherGameWanted();
    void leaveWanted();

protected:
    GameAdapter& adapter() { return *m_game; }

private:
    std::unique_ptr<GameAdapter> m_game;
};

} // namespace estaminet::ui
