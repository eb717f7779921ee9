#pragma once

#include "core/coach/review.h"
#include "ui/adapters/background_job.h"

namespace estaminet::ui {

/// Judges one seat's choices in the background, and keeps the verdicts that have come.
class Reviewer : public QObject {
    Q_OBJECT

public:
    /// The record must replay. Nothing is judged until start().
    Reviewer(Record record, Seat seat);

    coach::Unit unit() const { return m_outline.unit; }
    const coach::Review& review() const { return m_reviews[indexOf(m_seat)]; }
    bool isRunning() const { return m_running; }

public slots:
    /// Judges whatever has no verdict yet.
    void start();
    void cancel();
    void setSeat(estaminet::Seat seat);

signals:
    void judged(const estaminet::coach::Verdict& verdict);
    void changed();

private:
    void hear(const coach::Verdict& verdict);

    Record m_record;
    coach::Outline m_outline;
    std::vector<coach::Review> m_reviews;
    Seat m_seat;
    bool m_running = false;
    BackgroundJob m_job;
};

} // namespace estaminet::ui
