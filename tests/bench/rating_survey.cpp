// Fits the line from accuracy to rating, and checks it on levels that it was not fitted to.

#include "core/coach/coached_rules.h"
#include "core/coach/judging.h"
#include "core/game/ladder.h"
#include "core/game/self_play.h"
#include "core/games.h"
#include "core/training/rating.h"

#include <cmath>
#include <iostream>

using namespace estaminet;
using namespace estaminet::training;

namespace {

struct Sample {
    std::string level;
    int rating = 0;
    std::vector<Quality> games;

    double accuracy() const
    {
        Quality all;
        for (const Quality& game : games)
            all += game;
        return all.accuracy();
    }
};

/// A line for each game: the level in seat 0, its rating, and its quality.
template <class Rules>
bool play(int games)
{
    constexpr std::array company{Level::Novice, Level::Amateur, Level::Regular};
    for (int game = 1; game <= games; ++game) {
        for (const auto [level, rating] : ratedLevels<Rules>()) {
            if (placeOf(level) > placeOf(Level::Master))
                break;
            std::vector<Level> levels(Rules::seatCount, company[game % company.size()]);
            levels.front() = level;
            const GameNumber number(1000 * placeOf(level) + game);
            const Record record = playedByComputers<Rules>(
                {std::string(Rules::name), {}, number.firstDealer(Rules::seatCount)}, number, levels);
            Quality quality;
            coach::judge(record, coach::Review(*coach::outlineOf(record), Seat{0}).pending(),
                         coach::usualThreadCount(), [&quality](const coach::Verdict& verdict) {
                             quality.add(accuracyOf(verdict, coach::CoachOf<Rules>::thresholds));
                         });
            std::cout << toString(level) << ' ' << rating << ' ' << quality.decisions << ' ' << quality.sum
                      << ' ' << quality.squares << '\n';
        }
    }
    return true;
}

/// By least squares.
RatingScale fitted(const std::vector<Sample>& samples, int highest)
{
    const auto mean = [&samples](auto value) {
        double sum = 0;
        for (const Sample& sample : samples)
            sum += value(sample.accuracy(), sample.rating);
        return sum / static_cast<double>(samples.size());
    };
    const double accuracy = mean([](double x, double /*y*/) { return x; });
    const double rating = mean([](double /*x*/, double y) { return y; });
    const double slope = mean([&](double x, double y) { return (x - accuracy) * (y - rating); }) /
                         mean([&](double x, double /*y*/) { return std::pow(x - accuracy, 2); });
    const double squares =
        mean([&](double x, double y) { return std::pow(y - rating - slope * (x - accuracy), 2); });
    return {rating + slope * (1 - accuracy), slope, std::sqrt(squares), highest};
}

/// Rates sets of ten games, drawn from one level's, by a line that was fitted without that level.
void check(const std::vector<Sample>& samples, std::ptrdiff_t checked)
{
    constexpr int draws = 2000;
    std::vector<Sample> others = samples;
    others.erase(others.begin() + checked);
    const RatingScale scale = fitted(others, samples.back().rating);
    const Sample& sample = samples[checked];
    Random random(Seed{1});
    int placed = 0;
    int covered = 0;
    double margins = 0;
    for (int draw = 0; draw < draws; ++draw) {
        Quality quality;
        for (int game = 0; game < 10; ++game)
            quality += sample.games[random.below(static_cast<int>(sample.games.size()))];
        const Rating rating = scale.rate(quality).value();
        const auto nearest = std::ranges::min_element(
            samples, {}, [&rating](const Sample& each) { return std::abs(each.rating - rating.value); });
        placed += std::abs(nearest - samples.begin() - checked) <= 1 ? 1 : 0;
        covered += std::abs(rating.value - sample.rating) <= rating.margin ? 1 : 0;
        margins += rating.margin;
    }
    std::cout << sample.level << ": accuracy " << sample.accuracy() << ", within one step "
              << 1.0 * placed / draws << ", margin " << margins / draws << ", which covers "
              << 1.0 * covered / draws << '\n';
}

int fit()
{
    std::vector<Sample> samples;
    Sample read;
    for (Quality game; std::cin >> read.level >> read.rating >> game.decisions >> game.sum >> game.squares;) {
        const auto known = std::ranges::find(samples, read.level, &Sample::level);
        (known == samples.end() ? samples.emplace_back(read) : *known).games.push_back(game);
    }
    if (samples.size() < 3)
        return EXIT_FAILURE;
    const RatingScale scale = fitted(samples, samples.back().rating);
    std::cout << "at perfection " << scale.atPerfection << ", slope " << scale.slope << ", style error "
              << scale.styleError << '\n';
    for (std::ptrdiff_t checked = 0; checked < std::ssize(samples); ++checked)
        check(samples, checked);
    return EXIT_SUCCESS;
}

} // namespace

int main(int argc, char* argv[])
{
    if (argc == 2 && std::string_view(argv[1]) == "fit")
        return fit();
    const int games = argc == 3 ? std::stoi(argv[2]) : 0;
    if (games > 0 && withGame(argv[1], [games]<class Rules>(Rules) { return play<Rules>(games); }))
        return EXIT_SUCCESS;
    std::cerr << "usage: rating_survey truc|troeven GAMES | rating_survey fit\n";
    return EXIT_FAILURE;
}
