#pragma once

#include "app/history/history_scan.h"

namespace estaminet::app {

/// The person's results in one game against one level.
struct Statistics {
    struct Point {
        qint64 started;
        double form; ///< The share won of this game and those just before it.
    };
    static constexpr int gamesInForm = 20;

    int won = 0;
    int lost = 0;
    int unfinished = 0;
    int helped = 0; ///< Finished games with undo, hints or the tutor. They count like any other.
    int streak = 0; ///< The latest run: of wins if positive, of losses if negative.
    int bestStreak = 0;
    ui::Ventures ventures;
    std::vector<Point> form;
};

/// A game and a level. Within a game the weakest level comes first.
struct StatisticsKey {
    QString game;
    Level level;

    friend bool operator<(const StatisticsKey& a, const StatisticsKey& b)
    {
        return std::pair(a.game, placeOf(a.level)) < std::pair(b.game, placeOf(b.level));
    }
};

/// `games` are newest first. Games between people, and games that nobody played, count nowhere.
std::map<StatisticsKey, Statistics> gatherStatistics(const Summaries& games, const QString& person = {});

} // namespace estaminet::app
