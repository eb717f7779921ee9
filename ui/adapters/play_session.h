#pragma once

#include "ui/adapters/background_job.h"
#include "ui/adapters/seat_names.h"
#include "ui/adapters/session.h"
#include "ui/scene/hint.h"

namespace estaminet::ui {

/// A game being played, by any mix of people and computers.
class PlaySession : public Session {
    Q_OBJECT

public:
    /// The adapter must hold the setup's record.
    PlaySession(std::unique_ptr<GameAdapter> game, GameSetup setup);

    /// The game as it stands now.
    GameSetup setup() const;
    const SeatNames& names() const { return m_names; }
    bool canUndo() const { return undoMoment().has_value(); }
    bool canRedo() const { return endOf(m_future) > now(); }
    /// Whether the person who sees the table is to act.
    bool canTakeHint() const;
    bool isPaused() const { return m_paused; }

public slots:
    void start() override;
    void choose(const estaminet::ui::Command& command) override;
    void tableRested() override;

    /// Back to a person's previous decision, and forward again to the next.
    void undo();
    void redo();
    void showHint(const estaminet::ui::Hint& hint);
    void setPaused(bool paused);
    void setPlaysForcedCards(bool plays);

signals:
    /// The record has changed.
    void changed();

private:
    Moment now() const { return endOf(game().record()); }
    bool isAsked(Seat seat) const { return !m_names.levelOf(seat) && !m_playingOut; }
    bool isCovered() const { return game().viewpoint().hands == Viewpoint::Hands::Covered; }
    bool viewerPlays() const { return game().viewpoint().hands == Viewpoint::Hands::Own && !m_playingOut; }
    bool isChoice(const Decision& decision) const;
    std::optional<Moment> undoMoment() const;

    void stage(Beats beats);
    void jumpTo(Moment moment);
    void shuffle();
    void deal();
    void act(Seat seat, const std::string& action);
    void commit();
    void think(Level level);
    void settle();
    void advance();
    Scene restingScene() const;

    GameSetup m_setup;
    SeatNames m_names;
    Record m_future; ///< The record as far as redo can take it.
    std::optional<std::string> m_answer;
    bool m_rested = false;
    bool m_shuffled = false;
    bool m_playingOut = false;
    bool m_paused = false;
    bool m_playsForcedCards = false;
    BackgroundJob m_thinking;
};

} // namespace estaminet::ui
