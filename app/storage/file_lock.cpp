#include "app/storage/file_lock.h"

#include <QDir>
#include <QLockFile>

namespace estaminet::app {

FileLock lockFile(const QString& path)
{
    const QString folder = QFileInfo(path).absolutePath();
    QDir().mkpath(folder);
    auto lock = std::make_shared<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0); // A game lasts for hours.
    // By itself Qt never clears an empty lock or another machine's. It cannot remove a live one.
    if (lock->tryLock() || (lock->removeStaleLockFile() && lock->tryLock()))
        return lock;
    // A folder that cannot be written has no other writer either, and saving will say what is wrong with it.
    return lock->error() == QLockFile::LockFailedError && QFileInfo(folder).isWritable() ? nullptr : lock;
}

} // namespace estaminet::app
