#pragma once

#include "core/game/secrecy.h"
#include "ui/adapters/seat_names.h"
#include "ui/adapters/session.h"
#include "ui/scene/hint.h"

namespace estaminet::ui {

/// Steps through a stored game without changing it, and shows no hand that must stay secret.
class ReplaySession : public Session {
    Q_OBJECT

public:
    /// The adapter must hold the whole record. The table is seen from `seat`, with all hands open.
    ReplaySession(std::unique_ptr<GameAdapter> game, Secrecy secrecy, Seat seat, Moment start);

    Moment now() const { return endOf(game().record()); }
    bool isAtEnd() const { return now() == endOf(m_record); }
    Seat seat() const { return game().viewpoint().seat; }
    const Secrecy& secrecy() const { return m_secrecy; }
    bool showsAllHands() const { return m_showsAllHands; }
    bool showsHandOf(Seat seat) const;
    /// Who makes the record's next move; nobody at the end of a round.
    std::optional<Seat> mover() const;
    /// There must be a mover.
    const std::string& nextAction() const { return m_record.rounds[now().rounds - 1].actions[now().actions]; }

public slots:
    void start() override { jumpTo(m_start); }
    void choose(const estaminet::ui::Command& command) override;
    /// Goes to the nearest moment of the record.
    void jumpTo(estaminet::Moment moment);
    void setSeat(estaminet::Seat seat);
    void setShowsAllHands(bool shows);
    /// Writes on the moves that can be made now. The seat's own can then be pressed.
    void annotate(const estaminet::ui::MoveNotes& notes);

signals:
    /// Another moment shows, or other hands.
    void moved();
    void tried(const std::string& action);

private:
    void stepForward();
    void lookAt(int round, Seat seat);
    void rest();

    Record m_record;
    std::vector<Decision> m_decisions;
    Secrecy m_secrecy;
    Moment m_start;
    bool m_showsAllHands = true;
};

} // namespace estaminet::ui
