#include "ui/adapters/background_job.h"

#include <QCoreApplication>
#include <QThread>

#include <list>

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

namespace estaminet::ui {
namespace {

/// Keeps a thread that is winding down. The application waits for those as it ends, since they report to it.
void keepUntilDone(std::future<void> worker)
{
    static std::list<std::future<void>> workers;
    if (workers.empty())
        qAddPostRoutine([] { workers.clear(); });
    workers.remove_if([](const std::future<void>& each) {
        return each.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    workers.push_back(std::move(worker));
}

void lowerOwnPriority()
{
#ifdef Q_OS_LINUX
    // Here Qt offers only the idle class, which starves on a busy machine. Niceness belongs to one thread.
    [[maybe_unused]] const int niceness = nice(5);
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

} // namespace

BackgroundJob::~BackgroundJob()
{
    abandon();
    if (m_worker.valid())
        keepUntilDone(std::move(m_worker));
}

void BackgroundJob::run(Job job)
{
    abandon();
    m_stop = {};
    const auto work = [priority = m_priority, stop = m_stop.get_token()](std::future<void> previous,
                                                                         const Job& next) noexcept {
        if (priority == Priority::Low)
            lowerOwnPriority();
        if (previous.valid())
            previous.wait();
        if (stop.stop_requested())
            return;
        next(stop, [stop](std::function<void()> effect) {
            const auto unlessAbandoned = [stop, effect = std::move(effect)] {
                if (!stop.stop_requested())
                    effect();
            };
            QMetaObject::invokeMethod(QCoreApplication::instance(), unlessAbandoned, Qt::QueuedConnection);
        });
    };
    m_worker = std::async(std::launch::async, work, std::move(m_worker), std::move(job));
}

} // namespace estaminet::ui
