#include "core/arena/ratings.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace estaminet::arena {
namespace {

using Matrix = std::vector<std::vector<double>>;

constexpr double eloPerLogOdds = 400 / std::numbers::ln10;

/// Gauss-Jordan in place. A positive definite matrix needs no pivoting.
Matrix inverted(Matrix matrix)
{
    for (std::size_t pivot = 0; pivot < matrix.size(); ++pivot) {
        const double scale = 1 / matrix[pivot][pivot];
        matrix[pivot][pivot] = 1;
        for (double& entry : matrix[pivot])
            entry *= scale;
        for (std::size_t row = 0; row < matrix.size(); ++row) {
            if (row == pivot)
                continue;
            const double factor = matrix[row][pivot];
            matrix[row][pivot] = 0;
            for (std::size_t column = 0; column < matrix.size(); ++column)
                matrix[row][column] -= factor * matrix[pivot][column];
        }
    }
    return matrix;
}

bool linksEverybody(std::span<const Meeting> meetings, int players, int anchor)
{
    std::vector<bool> linked(players);
    linked[anchor] = true;
    for (int step = 0; step < players; ++step) {
        for (const Meeting& meeting : meetings) {
            if (linked[meeting.first] || linked[meeting.second])
                linked[meeting.first] = linked[meeting.second] = true;
        }
    }
    return std::ranges::count(linked, true) == players;
}

} // namespace

double expectedShare(double lead)
{
    return 1 / (1 + std::exp(-lead / eloPerLogOdds));
}

std::optional<std::vector<Rating>> fitRatings(std::span<const Meeting> meetings, int players, int anchor)
{
    if (!linksEverybody(meetings, players, anchor))
        return std::nullopt;
    // Newton's method, in steps short enough not to overshoot where results are lopsided.
    constexpr int steps = 200;
    constexpr double longestStep = 0.5;
    constexpr double standardErrors = 1.96;
    std::vector<Rating> ratings(players);
    for (int step = 0; step < steps; ++step) {
        std::vector<double> surplus(players);
        Matrix information(players, std::vector<double>(players));
        for (const auto& [first, second, played, share] : meetings) {
            const double games = played + 1;
            const double expected = expectedShare(ratings[first].lead - ratings[second].lead);
            const double extraWins = share * played + 0.5 - expected * games;
            const double variance = games * expected * (1 - expected);
            surplus[first] += extraWins;
            surplus[second] -= extraWins;
            information[first][first] += variance;
            information[second][second] += variance;
            information[first][second] -= variance;
            information[second][first] -= variance;
        }
        for (int player = 0; player < players; ++player)
            information[anchor][player] = information[player][anchor] = player == anchor ? 1 : 0;
        const Matrix covariance = inverted(information);
        for (int player = 0; player < players; ++player) {
            if (player == anchor)
                continue;
            const double change =
                std::inner_product(surplus.begin(), surplus.end(), covariance[player].begin(), 0.0);
            ratings[player].lead += eloPerLogOdds * std::clamp(change, -longestStep, longestStep);
            ratings[player].margin = eloPerLogOdds * standardErrors * std::sqrt(covariance[player][player]);
        }
    }
    return ratings;
}

} // namespace estaminet::arena
