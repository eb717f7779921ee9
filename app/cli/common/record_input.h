#pragma once

#include "core/game/record.h"

#include <QString>

namespace estaminet::cli {

/// Reads a file, or standard input for "-", as the window does. Keys that look misspelt are named on
/// standard error.
Result<Record, RecordError> readRecordFile(const QString& path);

} // namespace estaminet::cli
