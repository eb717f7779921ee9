#pragma once

#include <QDir>
#include <QLockFile>

#include <memory>

namespace estaminet::app {

/// Keeps other windows away from a file for as long as it lives.
using FileLock = std::shared_ptr<QLockFile>;

/// Null if another window has claimed the file.
inline FileLock lockFile(const QString& path)
{
    QDir().mkpath(QFileInfo(path).absolutePath());
    auto lock = std::make_shared<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0); // A game lasts for hours; only a dead process's lock is stale.
    // A folder that cannot be written has no other writer either, and saving will say what is wrong with it.
    return lock->tryLock() || lock->error() != QLockFile::LockFailedError ? lock : nullptr;
}

} // namespace estaminet::app
