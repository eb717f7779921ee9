#pragma once

#include "core/people/seating.h"
#include "ui/adapters/replay_session.h"
#include "ui/document/block.h"
#include "ui/kind/game_kind.h"
#include "ui/review/reviewer.h"

namespace estaminet::app {

/// What the coach says of the move at hand in a review. A comment is worked out once, off the main thread.
class Commentary : public QObject {
    Q_OBJECT

public:
    Commentary(const ui::ReplaySession& replay, const ui::Reviewer& reviewer, const ui::GameKind& kind,
               Seating seats, ui::SeatNames names, std::function<void()> showAllHands);

    /// Null until the comment has come, and where the coach must keep silent.
    const ui::Comment* comment() const;
    /// Whether the move can be set against another.
    bool mayCompare() const;
    /// What is read first. Until the comment has come, what can be said at once.
    ui::Blocks lead(bool showsMore) const;
    /// The marks on the table, with at most that many lines of figures under a card.
    ui::MoveNotes notes(bool showsMore, int figureLines) const;

    /// Sends for the comment, unless it is here or may not be given.
    void ask();
    void abandon() { m_job.abandon(); }

signals:
    void arrived();

private:
    bool mayComment() const;
    bool isOwnHand() const { return m_replay.mover() == m_replay.seat(); }
    ui::SeatNames namesFor(Seat mover) const;
    ui::Blocks commentless() const;

    const ui::ReplaySession& m_replay;
    const ui::Reviewer& m_reviewer;
    const ui::GameKind& m_kind;
    Seating m_seats;
    ui::SeatNames m_names;
    std::function<void()> m_showAllHands;
    std::map<Moment, ui::Comment> m_comments;
    ui::BackgroundJob m_job;
};

} // namespace estaminet::app
