#pragma once

#include "app/progress/progress.h"
#include "app/storage/drill_schedule.h"
#include "core/training/puzzle.h"

namespace estaminet::app {

/// A position to find the move in: the seat on turn at the record's end is the person's.
struct Drill {
    QString key; ///< Its name in the schedule.
    QString caption;
    SavedGame game;
};

/// A mistake in a past game.
struct DueMistake {
    QString key;
    QString fileName;
    Seat seat;
    Moment at;
};

class Drills {
    Q_DECLARE_TR_FUNCTIONS(Drills)

public:
    /// The most drills in one sitting.
    static constexpr std::size_t sitting = 10;

    /// Those that have been begun come first. New ones are the three costliest of each recent game.
    static std::vector<DueMistake> due(const Progress& progress, const DrillSchedule& schedule, QDate today);
    /// With other suits each day. Mistakes whose game is gone or has changed are left out.
    static std::vector<Drill> ofMistakes(const std::vector<DueMistake>& mistakes, const PastGames& past,
                                         QDate today);

    static std::vector<training::Puzzle> allPuzzles(const ui::GameKind& kind);
    /// Those that the person has solved least often first.
    static std::vector<Drill> ofPuzzles(const ui::GameKind& kind, const QString& theme,
                                        training::Difficulty difficulty, const QString& person,
                                        const DrillSchedule& schedule);
    static QString nameOf(training::Difficulty difficulty);
};

} // namespace estaminet::app
