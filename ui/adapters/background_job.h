#pragma once

#include <QCoreApplication>

#include <functional>
#include <thread>

namespace estaminet::ui {

/// Runs one job at a time off the GUI thread. Nothing is ever heard from a job that has been abandoned.
class BackgroundJob {
public:
    /// Has a function called on the GUI thread, unless the job is abandoned by then.
    using Report = std::function<void(std::function<void()>)>;
    using Job = std::function<void(const std::stop_token&, const Report&)>;

    void run(Job job)
    {
        abandon();
        const Report report = [this](std::function<void()> effect) {
            QMetaObject::invokeMethod(&m_mailbox, std::move(effect), Qt::QueuedConnection);
        };
        m_worker = std::jthread(std::move(job), report);
    }

    void abandon()
    {
        m_worker = {};
        QCoreApplication::removePostedEvents(&m_mailbox);
    }

private:
    QObject m_mailbox;
    std::jthread m_worker; // Stopped and joined before the mailbox goes.
};

} // namespace estaminet::ui
