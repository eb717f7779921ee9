#pragma once

#include "app/storage/background_writer.h"

namespace estaminet::app {

/// Where one game's file is on the disk, which may lag behind where it belongs. Every step is atomic, so
/// wherever the program is killed, the game is never in two files. Only the writer's thread uses this.
class GameLocation {
public:
    /// The path is empty for a game that has no file yet.
    explicit GameLocation(QString path) : m_path(std::move(path)) {}

    /// Writes the game where it is, or at `firstPath` if it is nowhere.
    [[nodiscard]] Failure write(const QByteArray& text, const QString& firstPath);
    /// Never overwrites. A game without a file has nothing to move.
    [[nodiscard]] Failure moveTo(const QString& path);
    [[nodiscard]] Failure remove();

private:
    QString m_path;
};

} // namespace estaminet::app
