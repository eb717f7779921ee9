#pragma once

#include <QString>

#include <memory>

class QLockFile;

namespace estaminet::app {

/// Keeps other windows away from a file for as long as it lives.
using FileLock = std::shared_ptr<QLockFile>;

/// Null if a window that is still running has locked the file.
FileLock lockFile(const QString& path);

} // namespace estaminet::app
