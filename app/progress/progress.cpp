#include "app/progress/progress.h"

#include <QSet>

#include <ranges>

namespace estaminet::app {

Progress::Progress(const Summaries& history, const ui::GameKind& kind, const QString& person)
{
    const QString name = QString::fromStdString(kind.name);
    for (const GameSummary& game : std::views::reverse(history)) {
        const std::optional<Seat> seat = game.game == name ? game.seatOf(person) : std::nullopt;
        if (!seat)
            continue;
        unjudged += game.awaitsJudging() ? 1 : 0;
        if (!game.performances || !game.performances->contains(*seat) ||
            game.performances->at(*seat).quality.decisions == 0)
            continue;
        games.push_back({&game, *seat, &game.performances->at(*seat)});
        training::Quality quality;
        for (const Game& each : recent())
            quality += each.performance->quality;
        games.back().ratingAfter = kind.training->scale.rate(quality).value();
    }
}

std::optional<training::Rating> Progress::rating() const
{
    return games.empty() ? std::nullopt : std::optional(games.back().ratingAfter);
}

std::vector<Progress::LeakTotal> Progress::leaks() const
{
    std::vector<LeakTotal> totals;
    for (const Game& game : recent()) {
        for (const training::Mistake& mistake : game.performance->mistakes) {
            const auto known = std::ranges::find(totals, mistake.leak, &LeakTotal::leak);
            LeakTotal& total = known == totals.end() ? totals.emplace_back(LeakTotal{mistake.leak}) : *known;
            total.pointsPerGame += mistake.points / static_cast<double>(recent().size());
            total.examples.push_back({game.summary, mistake});
        }
    }
    for (LeakTotal& total : totals)
        std::ranges::sort(total.examples, std::greater(),
                          [](const Example& each) { return each.mistake.points; });
    std::ranges::sort(totals, std::greater(), &LeakTotal::pointsPerGame);
    return totals;
}

std::map<training::Tendency, training::Frequency> Progress::tendencies() const
{
    std::map<training::Tendency, training::Frequency> totals;
    for (const Game& game : recent()) {
        for (const auto& [tendency, frequency] : game.performance->tendencies)
            totals[tendency] += frequency;
    }
    return totals;
}

Level nextOpponent(const ui::GameKind& kind, int rating)
{
    const auto above =
        std::ranges::find_if(kind.levels, [&](Level level) { return kind.ratings.at(level) > rating; });
    return above == kind.levels.end() ? kind.levels.back() : *above;
}

QStringList peopleIn(const Summaries& history)
{
    QStringList people;
    QSet<QString> known;
    for (const GameSummary& game : history) {
        for (const ui::SeatSetup& seat : game.seats) {
            if (!seat.level && !known.contains(seat.name.toCaseFolded())) {
                known << seat.name.toCaseFolded();
                people << seat.name;
            }
        }
    }
    return people;
}

} // namespace estaminet::app
