// Fits the line from a player's marks to a rating, and checks it on players that it was not fitted to.

#include "core/coach/judging_by.h"
#include "core/game/game_number.h"
#include "core/game/ladder.h"
#include "core/games.h"
#include "core/training/rating.h"

#include <cmath>
#include <cstdio>
#include <iostream>

using namespace estaminet;
using namespace estaminet::training;

namespace {

constexpr std::array opponents{Level::Novice, Level::Amateur, Level::Regular};

using Moves = std::vector<std::string>;
/// Turns the move that a level would make into the one that is made.
using Habit = std::function<std::string(const std::string& chosen, const Moves& legal, Random&)>;

struct Subject {
    std::string name;
    Level level;
    int rating = unrated; ///< That of a regular with one fault is found from its results.
    Habit habit{};
};

bool isCard(const std::string& move)
{
    return parseCard(move).has_value();
}

/// Any card, or any answer where no card can be played.
std::string blindMove(const std::string& /*chosen*/, const Moves& legal, Random& random)
{
    Moves plain = legal;
    std::erase_if(plain, std::not_fn(isCard));
    if (plain.empty())
        std::ranges::copy_if(legal, std::back_inserter(plain),
                             [](const auto& move) { return !move.starts_with("fold"); });
    return plain[random.below(static_cast<int>(plain.size()))];
}

Habit always(const std::string& wanted)
{
    return [wanted](const std::string& chosen, const Moves& legal, Random&) {
        return std::ranges::count(legal, wanted) > 0 ? wanted : chosen;
    };
}

Habit never(const Moves& shunned)
{
    return [shunned](const std::string& chosen, const Moves& legal, Random& random) {
        return std::ranges::count(shunned, chosen) > 0 ? blindMove(chosen, legal, random) : chosen;
    };
}

template <class Rules>
std::vector<Subject> subjectsOf()
{
    std::vector<Subject> subjects;
    for (const auto [level, rating] : ratedLevels<Rules>()) {
        if (placeOf(level) <= placeOf(Level::Master))
            subjects.push_back({std::string(toString(level)), level, rating});
    }
    subjects.push_back({"blind", Level::Novice, unrated, blindMove});
    if (Rules::name != "truc")
        return subjects;
    const Habit anyCard = [](const std::string& chosen, const Moves& legal, Random& random) {
        return isCard(chosen) ? blindMove(chosen, legal, random) : chosen;
    };
    const Habit givesUp = [](const std::string& chosen, const Moves& legal, Random& random) {
        return chosen == "accept" && random.below(3) > 0 && legal.back().starts_with("fold") ? legal.back()
                                                                                             : chosen;
    };
    const Habit stakesAll = [](const std::string& chosen, const Moves& legal, Random& random) {
        return chosen == "raise" ? always("remainder")(chosen, legal, random) : chosen;
    };
    for (const auto& [name, habit] : {std::pair{"accepts-all", always("accept")},
                                      {"gives-up", givesUp},
                                      {"never-raises", never({"raise", "remainder"})},
                                      {"always-raises", always("raise")},
                                      {"stakes-all", stakesAll},
                                      {"any-card", anyCard}})
        subjects.push_back({name, Level::Regular, unrated, habit});
    return subjects;
}

/// The subject sits in seat 0, and that level in all the others.
template <class Rules>
Game<Rules> gameOf(const Subject& subject, Level level, GameNumber number)
{
    auto game = std::move(*Game<Rules>::from(
        {std::string(Rules::name), customsOf(Rules{}).usualRules, number.firstDealer(Rules::seatCount)}));
    const auto own = Rules::makePlayer(subject.level);
    const auto others = Rules::makePlayer(level);
    Random random(Seed{number.value()});
    for (int round = 0; !game.state().table().winner(); ++round) {
        static_cast<void>(game.deal(number.pack(round)));
        while (const auto turn = game.state().table().turn()) {
            const auto view = game.state().viewFor(*turn);
            auto action = (turn == Seat{0} ? own : others)->choose(view, Seed{random.next()}, {});
            if (turn == Seat{0} && subject.habit) {
                Moves legal;
                std::ranges::transform(view.legalActions(), std::back_inserter(legal), Rules::spell);
                action = Rules::parse(subject.habit(Rules::spell(action), legal, random)).value();
            }
            if (game.apply(action))
                throw std::logic_error("a player's action was refused");
        }
    }
    return game;
}

/// The rating at which the subject would be expected to win as many games as it does.
template <class Rules>
int earnedBy(const Subject& subject)
{
    constexpr int gamesEach = 200;
    std::vector<int> ratings;
    int wins = 0;
    for (const Level level : opponents) {
        const auto ladder = ratedLevels<Rules>();
        ratings.push_back(std::ranges::find(ladder, level, &RatedLevel::level)->rating);
        for (int game = 1; game <= gamesEach; ++game)
            wins += gameOf<Rules>(subject, level, GameNumber(game)).state().table().winner() == Side::Even
                        ? 1
                        : 0;
    }
    for (int rating = 1;; ++rating) {
        double expected = 0;
        for (const int other : ratings)
            expected += gamesEach / (1 + std::pow(10, (other - rating) / 400.0));
        if (expected >= wins - 0.5)
            return rating;
    }
}

/// A line for each game: who sat in seat 0, its rating, its quality, and the sum of its marks if masters are
/// supposed.
template <class Rules>
bool play(int games)
{
    std::vector<Subject> subjects = subjectsOf<Rules>();
    for (Subject& subject : subjects) {
        if (subject.habit && subject.level == Level::Regular)
            subject.rating = earnedBy<Rules>(subject);
    }
    for (int game = 1; game <= games; ++game) {
        const Level level = opponents[game % opponents.size()];
        std::vector<std::optional<Level>> seats(Rules::seatCount, level);
        seats.front().reset();
        for (int place = 0; const Subject& subject : subjects) {
            const Record record = gameOf<Rules>(subject, level, GameNumber(1000 * ++place + game)).record();
            Quality quality;
            Quality unseated;
            const auto hear = [&](const coach::Verdict& verdict) {
                const auto soundOf = &coach::RatedMove<std::string>::sound;
                const auto played =
                    std::ranges::find(verdict.moves, verdict.played, &coach::RatedMove<std::string>::action);
                quality.add(verdict, coach::CoachOf<Rules>::thresholds);
                unseated.add({.loss = std::ranges::max(verdict.moves, {}, soundOf).sound - played->sound},
                             coach::CoachOf<Rules>::thresholds);
            };
            coach::judgeBy<Rules>(record, coach::Company(seats),
                                  coach::Review(*coach::outlineBy<Rules>(record), Seat{0}).pending(), 1,
                                  hear);
            std::cout << subject.name << ' ' << subject.rating << ' ' << quality.decisions << ' '
                      << quality.sum << ' ' << quality.squares << ' ' << quality.mattered << ' '
                      << quality.madeWell << ' ' << unseated.sum << '\n'
                      << std::flush;
        }
    }
    return true;
}

struct Sample {
    std::string name;
    int rating = 0;
    Quality quality;
    double lostAmongMasters = 0; ///< In marks.
};

/// By least squares, over those that have a rating.
RatingScale fitted(std::vector<Sample> samples, int highest)
{
    std::erase_if(samples, [](const Sample& sample) { return sample.rating == unrated; });
    const auto mean = [&samples](auto value) {
        double sum = 0;
        for (const Sample& sample : samples)
            sum += value(sample.quality.meanMark(), sample.rating);
        return sum / static_cast<double>(samples.size());
    };
    const double mark = mean([](double x, double /*y*/) { return x; });
    const double rating = mean([](double /*x*/, double y) { return y; });
    const double slope = mean([&](double x, double y) { return (x - mark) * (y - rating); }) /
                         mean([&](double x, double /*y*/) { return std::pow(x - mark, 2); });
    const double squares =
        mean([&](double x, double y) { return std::pow(y - rating - slope * (x - mark), 2); });
    double lost = 0;
    double lostAmongMasters = 0;
    for (const Sample& sample : samples) {
        lost += sample.quality.decisions - sample.quality.sum;
        lostAmongMasters += sample.lostAmongMasters;
    }
    return {rating + slope * (1 - mark), slope, std::sqrt(squares), highest, lost / lostAmongMasters};
}

/// Rates one player by a line that was fitted without it.
void check(std::vector<Sample> samples, std::ptrdiff_t checked, int highest)
{
    const Sample sample = samples[checked];
    samples.erase(samples.begin() + checked);
    const RatingScale scale = fitted(samples, highest);
    Quality unseated = sample.quality;
    unseated.sum = unseated.decisions - scale.weightAmongMasters * sample.lostAmongMasters;
    const Rating rating = scale.rate(sample.quality).value();
    std::printf("%-14s accuracy %3.0f%%, earns %4d, rated %4d ± %3d, or %4d if masters are supposed\n",
                sample.name.c_str(), 100 * sample.quality.accuracy().value(), sample.rating, rating.value,
                rating.margin, scale.rate(unseated).value().value);
}

int fit()
{
    std::vector<Sample> samples;
    Sample read;
    Quality game;
    for (double unseated = 0; std::cin >> read.name >> read.rating >> game.decisions >> game.sum >>
                              game.squares >> game.mattered >> game.madeWell >> unseated;) {
        const auto known = std::ranges::find(samples, read.name, &Sample::name);
        Sample& sample = known == samples.end() ? samples.emplace_back(read) : *known;
        sample.quality += game;
        sample.lostAmongMasters += game.decisions - unseated;
    }
    if (samples.size() < 3)
        return EXIT_FAILURE;
    const int highest = std::ranges::max(samples, {}, &Sample::rating).rating;
    const RatingScale scale = fitted(samples, highest);
    std::printf("at perfection %.0f, slope %.0f, style error %.0f, weight among masters %.2f\n",
                scale.atPerfection, scale.slope, scale.styleError, scale.weightAmongMasters);
    for (std::ptrdiff_t checked = 0; checked < std::ssize(samples); ++checked)
        check(samples, checked, highest);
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
