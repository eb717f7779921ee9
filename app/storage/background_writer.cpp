#include "app/storage/background_writer.h"

#include <QDir>
#include <QSaveFile>

using namespace std::chrono_literals;

namespace estaminet::app {

Failure writeAtomically(const QString& path, const QByteArray& bytes)
{
    QDir().mkpath(QFileInfo(path).absolutePath()); // If this fails, so does the file, and it says why.
    QSaveFile file(path);
    // Flush first: commit() does not notice that the last of the bytes could not be written.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return std::nullopt;
    return file.errorString();
}

BackgroundWriter::BackgroundWriter()
{
    m_thread.setMaxThreadCount(1);
    m_thread.setExpiryTimeout(-1); // A thread that expires wakes up to do so.
    m_retry.setSingleShot(true);
    m_retry.setInterval(10s);
    connect(&m_retry, &QTimer::timeout, this, &BackgroundWriter::start);
}

BackgroundWriter::~BackgroundWriter()
{
    flush();
}

void BackgroundWriter::submit(const QString& key, std::function<Failure()> work)
{
    {
        const std::scoped_lock lock(m_mutex);
        if (const auto waiting = std::ranges::find(m_jobs, key, &Job::key); waiting != m_jobs.end())
            waiting->work = std::move(work);
        else
            m_jobs.push_back({key, std::move(work)});
    }
    start();
}

bool BackgroundWriter::flush()
{
    start();
    m_thread.waitForDone();
    return m_jobs.empty();
}

void BackgroundWriter::start()
{
    m_thread.start([this] {
        QMetaObject::invokeMethod(this, [this, failure = drain()] { report(failure); }, Qt::QueuedConnection);
    });
}

Failure BackgroundWriter::drain()
{
    std::unique_lock lock(m_mutex);
    while (!m_jobs.empty()) {
        Job job = std::move(m_jobs.front());
        m_jobs.pop_front();
        lock.unlock();
        Failure failure = job.work();
        lock.lock();
        if (failure) {
            // It keeps its place at the front, since later work may count on it.
            if (const auto newer = std::ranges::find(m_jobs, job.key, &Job::key); newer != m_jobs.end())
                m_jobs.splice(m_jobs.begin(), m_jobs, newer);
            else
                m_jobs.push_front(std::move(job));
            return failure;
        }
    }
    return std::nullopt;
}

void BackgroundWriter::report(const Failure& failure)
{
    if (failure)
        m_retry.start();
    else
        m_retry.stop();
    if (std::exchange(m_failing, failure.has_value()) == m_failing)
        return;
    if (failure)
        emit failed(*failure);
    else
        emit recovered();
}

} // namespace estaminet::app
