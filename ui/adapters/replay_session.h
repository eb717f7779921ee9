#pragma once

#include "ui/adapters/seat_names.h"
#include "ui/adapters/session.h"

namespace estaminet::ui {

/// Steps through a stored game without changing it. A round that is still in play may yet be taken up again,
/// so it shows no more than it did at the table.
class ReplaySession : public Session {
    Q_OBJECT

public:
    /// Adds words and marks to the table at rest.
    using Annotator = std::function<Scene(Scene)>;

    /// The adapter must hold the whole record.
    ReplaySession(std::unique_ptr<GameAdapter> game, const SeatNames& names);

    Moment now() const { return endOf(game().record()); }
    Seat seat() const { return game().viewpoint().seat; }
    bool showsAllHands() const { return m_showsAllHands; }
    /// Whether a moment is in the round that is still in play.
    bool isLive(Moment moment) const { return moment.rounds == m_liveRound; }
    /// Whether the seat's own cards may be known at a moment.
    bool showsOwnHand(Moment moment) const { return !isLive(moment) || m_personCount < 2; }
    void setAnnotator(Annotator annotator) { m_annotator = std::move(annotator); }

public slots:
    /// A finished game opens at its first round, and any other at its last.
    void start() override;
    void choose(const estaminet::ui::Command& command) override;
    /// Goes to the nearest moment of the record.
    void jumpTo(estaminet::Moment moment);
    void setSeat(estaminet::Seat seat);
    void setShowsAllHands(bool shows);
    /// Stages the table at rest again, for the annotator's sake.
    void rest();

private:
    Moment endOfRound(int round) const;
    void stepForward();
    void lookAt(int round, Seat seat);

    Record m_record;
    std::vector<Decision> m_decisions;
    int m_personCount;
    std::optional<int> m_liveRound;
    bool m_showsAllHands = false;
    Annotator m_annotator;
};

} // namespace estaminet::ui
