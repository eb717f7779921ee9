#pragma once

#include <optional>
#include <span>
#include <vector>

namespace estaminet::arena {

/// The whole games between two players, who are numbered from 0.
struct Meeting {
    int first = 0;
    int second = 0;
    int games = 0;
    double share = 0; ///< Of the games, won by the first.
};

/// On the Elo scale, where a lead of 400 means odds of ten to one.
struct Rating {
    double lead = 0;   ///< Over the anchor.
    double margin = 0; ///< Half the width of the 95% interval, if all games are independent.
};

/// The share of games that a lead in rating promises.
double expectedShare(double lead);

/// The likeliest rating of each player. Each meeting counts one drawn game more, which keeps a clean sweep
/// finite. It is empty unless a chain of meetings links every player to the anchor.
std::optional<std::vector<Rating>> fitRatings(std::span<const Meeting> meetings, int players, int anchor);

} // namespace estaminet::arena
