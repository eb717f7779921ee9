#pragma once

#include <QStringList>
#include <QTimer>

#include <functional>
#include <future>
#include <optional>
#include <vector>

namespace estaminet::app {

/// Why a file operation failed; empty when it did not.
using Failure = std::optional<QString>;

/// Replaces a file whole or not at all, making its folder if need be. Any thread may call it.
[[nodiscard]] Failure writeAtomically(const QString& path, const QByteArray& bytes);

/// Brings the disk up to date on another thread, so that a slow disk never shows on the table.
/// Work that fails holds up no other work, and is tried again.
class BackgroundWriter : public QObject {
    Q_OBJECT

public:
    using Work = std::function<Failure()>;

    BackgroundWriter();
    ~BackgroundWriter() override;

    /// Replaces what is waiting under the same key, and comes after all other work. What the work has
    /// captured lives until it has succeeded, and dies on this object's thread.
    void submit(const QString& key, Work work);
    /// Tries all that is left, and waits. Returns whether nothing is left.
    bool flush();

signals:
    /// Once for each cause in a run of failures.
    void failed(const QString& cause);
    void recovered();

private:
    struct Job {
        QString key;
        Work work;
        Failure failure;
    };

    void startBatch();
    void collectBatch();

    std::vector<Job> m_waiting;
    std::vector<Job> m_batch; ///< The thread's, from startBatch() to collectBatch().
    int m_batchesCollected = 0;
    QStringList m_causes;
    QTimer m_retry;
    std::future<void> m_thread;
};

} // namespace estaminet::app
