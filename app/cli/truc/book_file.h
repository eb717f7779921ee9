#pragma once

#include "core/truc/solver/book.h"

#include <QString>

namespace estaminet::cli {

/// The sound entries of a book on disk, as Book::bytes gives them. Throws UsageError if it is no such book.
std::string readBookFile(const QString& path);

/// Replaces the file at once or not at all. Throws UsageError if it cannot.
void writeBookFile(const QString& path, const std::string& bytes);

} // namespace estaminet::cli
