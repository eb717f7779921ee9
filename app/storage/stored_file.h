#pragma once

#include "app/storage/background_writer.h"
#include "app/storage/file_lock.h"
#include "core/base/result.h"
#include "core/game/stored_error.h"

#include <QCoreApplication>

#include <memory>

namespace estaminet::app {

/// Gives a file a dated name, out of the way of the next write. Returns that, if it could.
std::optional<QString> setAside(const QString& path);

/// A small file that one window has to itself. Memory is the truth: the file stays locked, and this object
/// alive, until its users are gone and the disk has caught up.
class StoredFile : public std::enable_shared_from_this<StoredFile> {
    Q_DECLARE_TR_FUNCTIONS(StoredFile)

public:
    static QString describe(const StoredError& error);

    StoredFile(QString path, FileLock lock, BackgroundWriter& writer);

    const QString& path() const { return m_path; }
    bool exists() const;
    /// The latest text in UTF-8, up to one byte past a record's limit, or why the file cannot be read.
    Result<QByteArray, QString> read() const;
    void write(const QByteArray& text);
    std::optional<QString> setAside() const { return app::setAside(m_path); }

private:
    QString m_path;
    FileLock m_lock;
    BackgroundWriter& m_writer;
    std::optional<QByteArray> m_written;
};

} // namespace estaminet::app
