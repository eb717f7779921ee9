#pragma once

#include <functional>
#include <future>
#include <stop_token>

namespace estaminet::ui {

/// Runs one job at a time off the GUI thread, which never waits for it. Nothing is ever heard from a job that
/// has been abandoned. Such a job may outlive this object, so it must own all that it works on; only what it
/// reports may refer to its starter.
class BackgroundJob {
public:
    /// Has a function called on the GUI thread, unless the job is abandoned by then.
    using Report = std::function<void(std::function<void()>)>;
    using Job = std::function<void(const std::stop_token&, const Report&)>;
    /// A job of low priority gives way to the table, and so do the threads that it starts.
    enum class Priority { Normal, Low };

    explicit BackgroundJob(Priority priority = Priority::Normal) : m_priority(priority) {}
    BackgroundJob(const BackgroundJob&) = delete;
    BackgroundJob& operator=(const BackgroundJob&) = delete;
    ~BackgroundJob();

    /// Abandons the last job. This one begins when that has returned, so the two may share what they work on.
    void run(Job job);
    /// For a job with one result, which `take` gets on the GUI thread.
    void compute(const auto& work, const auto& take)
    {
        run([work, take](const std::stop_token& stop, const Report& report) {
            report(std::bind_front(take, work(stop)));
        });
    }
    void abandon() { m_stop.request_stop(); }

private:
    Priority m_priority;
    std::stop_source m_stop;
    std::future<void> m_worker;
};

} // namespace estaminet::ui
