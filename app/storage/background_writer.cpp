#include "app/storage/background_writer.h"

#include <QDir>
#include <QSaveFile>

#include <thread>

using namespace std::chrono_literals;

namespace estaminet::app {
namespace {

/// Windows will not replace, move or delete a file while it is being read, as a virus scanner does with
/// each new one for a moment.
Failure doWithPatience(const BackgroundWriter::Work& work)
{
    Failure failure = work();
#ifdef Q_OS_WIN
    for (auto pause = 10ms; failure && pause < 500ms; pause *= 2) {
        std::this_thread::sleep_for(pause);
        failure = work();
    }
#endif
    return failure;
}

} // namespace

Failure writeAtomically(const QString& path, const QByteArray& bytes)
{
    QDir().mkpath(QFileInfo(path).absolutePath()); // If this fails, so does the file, and it says why.
    QSaveFile file(path);
    // Flush first: commit() does not notice that the last of the bytes could not be written.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return std::nullopt;
    // Qt gives no cause when only some of the bytes fit.
    return file.error() == QFileDevice::NoError ? BackgroundWriter::tr("there is no room left")
                                                : file.errorString();
}

BackgroundWriter::BackgroundWriter()
{
    m_retry.setSingleShot(true);
    m_retry.setInterval(10s);
    connect(&m_retry, &QTimer::timeout, this, &BackgroundWriter::startBatch);
}

BackgroundWriter::~BackgroundWriter()
{
    disconnect();
    flush();
}

void BackgroundWriter::submit(const QString& key, Work work)
{
    std::erase_if(m_waiting, [&key](const Job& job) { return job.key == key; });
    m_waiting.push_back({key, std::move(work)});
    startBatch();
}

bool BackgroundWriter::flush()
{
    collectBatch();
    startBatch();
    collectBatch();
    return m_waiting.empty();
}

void BackgroundWriter::startBatch()
{
    if (!m_batch.empty() || m_waiting.empty())
        return;
    m_batch.swap(m_waiting);
    const auto carryOn = [this, collected = m_batchesCollected] {
        if (collected != m_batchesCollected)
            return; // A flush came first.
        collectBatch();
        if (std::ranges::any_of(m_waiting, [](const Job& job) { return !job.failure; }))
            startBatch();
    };
    m_thread = std::async(std::launch::async, [this, carryOn] {
        for (Job& job : m_batch)
            job.failure = job.failure ? job.work() : doWithPatience(job.work);
        QMetaObject::invokeMethod(this, carryOn, Qt::QueuedConnection);
    });
}

void BackgroundWriter::collectBatch()
{
    if (m_batch.empty())
        return;
    m_thread.get();
    ++m_batchesCollected;
    std::vector<Job> failures;
    QStringList causes;
    for (Job& job : std::exchange(m_batch, {})) {
        if (job.failure)
            causes << *job.failure;
        if (job.failure && std::ranges::count(m_waiting, job.key, &Job::key) == 0)
            failures.push_back(std::move(job));
    }
    m_waiting.insert(m_waiting.begin(), failures.begin(), failures.end());

    if (causes.empty()) {
        m_retry.stop();
        if (!std::exchange(m_causes, {}).empty())
            emit recovered();
        return;
    }
    m_retry.start();
    for (const QString& cause : std::as_const(causes)) {
        if (!m_causes.contains(cause)) {
            m_causes << cause;
            emit failed(cause);
        }
    }
}

} // namespace estaminet::app
