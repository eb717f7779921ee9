#pragma once

#include "app/storage/past_games.h"

namespace estaminet::app {

/// What the history shows of one file. All of it follows from the file.
struct GameSummary {
    QString fileName;
    qint64 size = 0;
    qint64 modified = 0; ///< With the size, this tells whether the summary is still the file's.
    QString error;       ///< Why the file cannot be read. If it is set, nothing below is.

    QString game;
    qint64 started = 0; ///< In seconds since the epoch.
    QString number;
    ui::Seating seats;
    ui::GameResult result;
    bool usedUndo = false;
    bool usedHints = false;
    bool helped = false;
    bool personActed = false;
    QDate daily;
    /// How each person played, once the game has been judged.
    std::optional<std::map<Seat, training::Performance>> performances;

    /// The strongest opponent's level, if people played against computers only.
    std::optional<Level> opposition() const;
    /// Whether the first person's side won; empty for an unfinished game.
    std::optional<bool> won() const;
    bool awaitsJudging() const;
    /// Where the person of that name sat. Of several people without a name, only the first has a progress.
    std::optional<Seat> seatOf(const QString& person) const;
};

GameSummary summarise(const PastGames& past, const QString& fileName);

} // namespace estaminet::app
