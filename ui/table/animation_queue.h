#pragma once

#include "ui/table/pace.h"

#include <QTimer>
#include <QVariantAnimation>

#include <deque>

namespace estaminet::ui {

/// Plays beats one after another. Everything that the table shows comes through here.
class AnimationQueue : public QObject {
    Q_OBJECT

public:
    AnimationQueue();

    void setPace(Pace pace) { m_pace = pace; }
    Pace pace() const { return m_pace; }
    bool isBusy() const { return m_motion.state() == QAbstractAnimation::Running || m_hold.isActive(); }
    /// The beats that have not begun.
    const std::deque<Beat>& waiting() const { return m_beats; }

public slots:
    void enqueue(const estaminet::ui::Beats& beats);
    /// Shows the end of everything that is queued, now.
    void finish();
    /// Forgets everything that is queued.
    void clear();

signals:
    void queued();
    void began(const estaminet::ui::Beat& beat);
    /// From 0 to 1 over the motion of the beat that began last.
    void progressed(qreal progress);
    /// Not for a beat that is skipped, or whose motion the pace takes away.
    void sounded(estaminet::ui::Sound sound);
    /// Never emitted from inside enqueue().
    void rested();

private:
    void playNext();

    Pace m_pace;
    std::deque<Beat> m_beats;
    QVariantAnimation m_motion;
    QTimer m_hold; // Not part of the animation, which would tick all through it.
};

} // namespace estaminet::ui
