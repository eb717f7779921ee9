#include "app/history/game_summary.h"

#include "ui/games.h"

#include <QFileInfo>

namespace estaminet::app {

std::optional<Level> GameSummary::opposition() const
{
    const ui::SeatNames names(seats);
    std::optional<Level> strongest;
    for (int seat = 0; names.personCount() > 0 && seat < names.seatCount(); ++seat) {
        if (sideOf(seatAt(seat)) == sideOf(names.home()))
            continue;
        if (!seats[seat].level)
            return std::nullopt;
        if (!strongest || placeOf(*seats[seat].level) > placeOf(*strongest))
            strongest = seats[seat].level;
    }
    return strongest;
}

std::optional<bool> GameSummary::won() const
{
    if (!result.winner)
        return std::nullopt;
    return result.winner == sideOf(ui::SeatNames(seats).home());
}

bool GameSummary::awaitsJudging() const
{
    // Verdicts would tell people at one screen of each other's hands in a game that can still go on.
    return !performances && error.isEmpty() && personActed &&
           ui::findGameKind(game.toStdString())->training &&
           (result.winner || ui::SeatNames(seats).personCount() == 1);
}

std::optional<Seat> GameSummary::seatOf(const QString& person) const
{
    const auto seat = std::ranges::find_if(seats, [&person](const ui::SeatSetup& each) {
        return !each.level && each.name.compare(person, Qt::CaseInsensitive) == 0;
    });
    return seat == seats.end() ? std::nullopt : std::optional(seatAt(static_cast<int>(seat - seats.begin())));
}

GameSummary summarise(const PastGames& past, const QString& fileName)
{
    const QFileInfo file(past.pathOf(fileName));
    const QDateTime modified = file.lastModified();
    GameSummary summary{.fileName = file.fileName(),
                        .size = file.size(),
                        .modified = modified.toMSecsSinceEpoch(),
                        .started = modified.toSecsSinceEpoch()};
    const auto game = past.read(fileName);
    if (!game) {
        summary.error = game.error();
        return summary;
    }
    summary.game = QString::fromStdString(game->kind->name);
    if (game->started.isValid())
        summary.started = game->started.toSecsSinceEpoch();
    if (const auto number = game->number())
        summary.number = QString::number(number->value());
    summary.seats = game->setup.seats;
    summary.result = game->result();
    summary.usedUndo = game->setup.usedUndo;
    summary.usedHints = game->setup.usedHints;
    summary.helped = game->setup.helped;
    summary.daily = game->daily;
    summary.personActed = game->hasPersonActed();
    return summary;
}

} // namespace estaminet::app
