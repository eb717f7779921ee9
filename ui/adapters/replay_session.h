#pragma once

#include "ui/adapters/cast.h"
#include "ui/adapters/session.h"

namespace estaminet::ui {

/// Steps through a stored game without changing it. The hands are open if the game is over.
class ReplaySession : public Session {
    Q_OBJECT

public:
    /// The adapter must hold the whole record.
    ReplaySession(std::unique_ptr<GameAdapter> game, const Cast& cast);

public slots:
    void start() override;
    void choose(const estaminet::ui::Command& command) override;

private:
    Moment now() const { return endOf(game().record()); }
    Moment endOfRound(int round) const;
    void stepForward();
    void jumpTo(Moment moment, Command::Kind focus);
    void rest(Command::Kind focus);

    Record m_record;
    std::vector<Decision> m_decisions;
};

} // namespace estaminet::ui
