#pragma once

#include "ui/table/animation_queue.h"

#include <QDeadlineTimer>
#include <QPointF>

class QKeyEvent;
class QMouseEvent;

namespace estaminet::ui {

/// An event filter that lets a press through only when the person can have meant it for what is on show.
/// During an animation a press finishes the animation, and does nothing else.
class InputGate : public QObject {
    Q_OBJECT

public:
    explicit InputGate(AnimationQueue& queue) : m_queue(queue) {}

    void noteNewScene() { m_tooSoon.setRemainingTime(m_queue.pace().reaction, Qt::PreciseTimer); }
    /// The press that is being handled gave an answer, so the rest of a double or triple click must not.
    void noteAnswer() { m_echoesLeft = 2; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool stopsKey(const QKeyEvent& key);
    bool stopsClick(const QMouseEvent& click);
    bool finishesAnimation();

    AnimationQueue& m_queue;
    QDeadlineTimer m_tooSoon;
    QDeadlineTimer m_sameClick;
    QPointF m_clickPoint;
    int m_echoesLeft = 0;
};

} // namespace estaminet::ui
