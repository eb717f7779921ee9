#include "app/history/game_summary.h"

namespace estaminet::app {

std::optional<Level> GameSummary::opposition() const
{
    const ui::Cast cast(seats);
    std::optional<Level> strongest;
    for (int seat = 0; cast.personCount() > 0 && seat < cast.seatCount(); ++seat) {
        if (sideOf(seatAt(seat)) == sideOf(cast.home()))
            continue;
        if (!seats[seat].level)
            return std::nullopt;
        strongest = std::max(strongest, seats[seat].level);
    }
    return strongest;
}

std::optional<bool> GameSummary::won() const
{
    if (!standing.winner)
        return std::nullopt;
    return standing.winner == sideOf(ui::Cast(seats).home());
}

GameSummary summarise(const QFileInfo& file)
{
    const QDateTime modified = file.lastModified();
    GameSummary summary{.fileName = file.fileName(),
                        .size = file.size(),
                        .modified = modified.toMSecsSinceEpoch(),
                        .started = modified.toSecsSinceEpoch()};
    const auto game = GameFile::read(file.filePath());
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
    summary.standing = game->standing();
    summary.usedUndo = game->setup.usedUndo;
    summary.usedHints = game->setup.usedHints;
    return summary;
}

} // namespace estaminet::app
