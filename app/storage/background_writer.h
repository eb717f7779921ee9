#pragma once

#include <QThreadPool>
#include <QTimer>

#include <functional>
#include <list>
#include <mutex>
#include <optional>

namespace estaminet::app {

/// Why a file operation failed; empty when it did not.
using Failure = std::optional<QString>;

/// Replaces a file whole or not at all, making its folder if need be.
[[nodiscard]] Failure writeAtomically(const QString& path, const QByteArray& bytes);

/// Does file work in order on another thread, so that a slow disk never shows on the table.
/// Work that fails is kept, and tried again.
class BackgroundWriter : public QObject {
    Q_OBJECT

public:
    BackgroundWriter();
    ~BackgroundWriter() override;

    /// Takes the place of work under the same key that has not been done yet.
    void submit(const QString& key, std::function<Failure()> work);
    /// Tries all that is left, and waits. Returns whether nothing is left.
    bool flush();

signals:
    /// Once for a run of failures.
    void failed(const QString& cause);
    void recovered();

private:
    struct Job {
        QString key;
        std::function<Failure()> work;
    };

    void start();
    Failure drain();
    void report(const Failure& failure);

    std::mutex m_mutex;
    std::list<Job> m_jobs;
    bool m_failing = false;
    QTimer m_retry;
    QThreadPool m_thread;
};

} // namespace estaminet::app
