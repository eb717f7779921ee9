#include "ui/table/animation_queue.h"

namespace estaminet::ui {
namespace {

int scaled(Millis time, qreal factor)
{
    return qRound(static_cast<qreal>(time.count()) * factor);
}

} // namespace

AnimationQueue::AnimationQueue()
{
    m_motion.setStartValue(0.0);
    m_motion.setEndValue(1.0);
    m_hold.setSingleShot(true);
    connect(&m_motion, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        if (m_motion.state() == QAbstractAnimation::Running)
            emit progressed(value.toReal());
    });
    connect(&m_motion, &QVariantAnimation::finished, this, [this] {
        emit progressed(1);
        m_hold.start();
    });
    connect(&m_hold, &QTimer::timeout, this, &AnimationQueue::playNext);
}

void AnimationQueue::enqueue(const Beats& beats)
{
    m_beats.insert(m_beats.end(), beats.begin(), beats.end());
    emit queued();
    if (!isBusy() && !m_beats.empty())
        playNext();
}

void AnimationQueue::finish()
{
    if (!isBusy())
        return;
    const std::deque<Beat> skipped = std::exchange(m_beats, {});
    clear();
    emit progressed(1);
    for (const Beat& beat : skipped) {
        emit began(beat);
        emit progressed(1);
    }
    emit rested();
}

void AnimationQueue::clear()
{
    m_beats.clear();
    m_motion.stop();
    m_hold.stop();
}

void AnimationQueue::playNext()
{
    if (m_beats.empty()) {
        emit rested();
        return;
    }
    const Beat beat = std::move(m_beats.front());
    m_beats.pop_front();
    m_hold.setInterval(scaled(beat.hold, m_pace.hold));
    m_motion.setDuration(scaled(beat.motion, m_pace.motion));
    emit began(beat);
    if (beat.sound && (beat.motion == Millis(0) || m_motion.duration() > 0))
        emit sounded(*beat.sound);
    m_motion.start(); // One of no length finishes in here.
}

} // namespace estaminet::ui
