#pragma once

#include "app/history/history_scan.h"

namespace estaminet::app {

/// One person's progress in one game that has training. It points into the summaries that it is made from.
struct Progress {
    /// The rating and the leaks are those of so many of the latest games.
    static constexpr std::size_t recentGames = 30;

    struct Game {
        const GameSummary* summary;
        Seat seat;
        const training::Performance* performance;
        training::Rating ratingAfter;
    };
    struct Example {
        const GameSummary* summary;
        training::Mistake mistake;
    };
    struct LeakTotal {
        training::Leak leak{};
        double pointsPerGame = 0;
        std::vector<Example> examples; ///< All of them, the costliest first.
    };

    /// `history` is newest first.
    Progress(const Summaries& history, const ui::GameKind& kind, const QString& person);

    std::optional<training::Rating> rating() const;
    std::span<const Game> recent() const
    {
        return std::span(games).last(std::min(games.size(), recentGames));
    }
    /// The costliest first.
    std::vector<LeakTotal> leaks() const;
    std::map<training::Tendency, training::Frequency> tendencies() const;

    std::vector<Game> games; ///< Those with a decision that counts, the oldest first.
    int unjudged = 0;
};

/// The weakest level that is rated above a person, or else the strongest.
Level nextOpponent(const ui::GameKind& kind, int rating);

/// The names of all who have played, the latest first. A person without a name has an empty one.
QStringList peopleIn(const Summaries& history);

} // namespace estaminet::app
