#pragma once

#include "ui/table/animation_queue.h"

#include <QDeadlineTimer>

class QKeyEvent;

namespace estaminet::ui {

/// An event filter that lets a press through only when the person can have meant it for what is on show.
/// During an animation a press finishes the animation, and does nothing else.
class InputGate : public QObject {
    Q_OBJECT

public:
    explicit InputGate(AnimationQueue& queue) : m_queue(queue) {}

    void watch(QWidget& widget);
    void noteNewScene() { m_tooSoon.setRemainingTime(m_queue.pace().reaction, Qt::PreciseTimer); }
    /// Takes a press that would answer the question on show.
    bool stopsAnswer() { return finishesAnimation() || !m_tooSoon.hasExpired(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool stopsKey(const QKeyEvent& key);
    bool finishesAnimation();

    AnimationQueue& m_queue;
    QDeadlineTimer m_tooSoon;
};

} // namespace estaminet::ui
