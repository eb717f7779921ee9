#include "ui/adapters/thinker.h"

namespace estaminet::ui {

void Thinker::think(Thought thought)
{
    abandon();
    m_worker =
        std::jthread([this, thought = std::move(thought), asked = m_revision](const std::stop_token& stop) {
            QMetaObject::invokeMethod(
                this,
                [this, asked, action = thought(stop)] {
                    if (asked == m_revision)
                        emit answered(action);
                },
                Qt::QueuedConnection);
        });
}

void Thinker::abandon()
{
    ++m_revision;
    m_worker = {};
}

} // namespace estaminet::ui
