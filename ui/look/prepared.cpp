#include "ui/look/prepared.h"

#include <QThreadPool>

#include <deque>
#include <mutex>

namespace estaminet::ui {
namespace {

struct SpareTime {
    std::mutex mutex;
    std::deque<std::function<void()>> tasks;
    bool isWorking = false;

    void work()
    {
        std::unique_lock lock(mutex);
        while (!tasks.empty()) {
            std::function<void()> task = std::move(tasks.front());
            tasks.pop_front();
            lock.unlock();
            std::exchange(task, {})();
            lock.lock();
        }
        isWorking = false;
    }
};

} // namespace

void doInSpareTime(std::function<void()> task)
{
    static const auto spareTime = std::make_shared<SpareTime>();
    const std::scoped_lock lock(spareTime->mutex);
    spareTime->tasks.push_back(std::move(task));
    if (std::exchange(spareTime->isWorking, true))
        return;
    // Qt 6.4 hands parts of what any other thread paints to this pool, and waits. So painting is fastest
    // within it, and a thread of it must stay free for a painter whom a task is waiting for.
    QThreadPool& pool = *QThreadPool::globalInstance();
    pool.setMaxThreadCount(std::max(2, pool.maxThreadCount()));
    pool.setExpiryTimeout(-1); // A thread that expires wakes the idle program to do so.
    pool.start([kept = spareTime] { kept->work(); });
}

} // namespace estaminet::ui
