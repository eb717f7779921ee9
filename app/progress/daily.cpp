#include "app/progress/daily.h"

#include "app/storage/game_identity.h"

namespace estaminet::app {

SavedGame dealOfTheDay(const ui::GameKind& kind, QDate day, const QString& person)
{
    const ui::DailyTerms& terms = kind.training->daily;
    ui::Seating seats(kind.seatCount, {{}, terms.company});
    seats.front() = {person};
    SavedGame game = newGame(kind, {seats, kind.usualRules},
                             GameNumber(day.toString(u"yyyyMMdd").toULongLong() * 10 + terms.digit));
    game.setup.record.score = terms.score;
    game.daily = day;
    return game;
}

SavedGame playedByMaster(const SavedGame& daily, const std::stop_token& stop)
{
    SavedGame game = daily.restarted();
    game.started = {};
    std::vector<Level> levels;
    for (ui::SeatSetup& seat : game.setup.seats) {
        seat = {{}, seat.level.value_or(Level::Master)};
        levels.push_back(*seat.level);
    }
    game.setup.record =
        game.kind->training->playedByComputers(game.setup.record, game.setup.number, levels, stop);
    return game;
}

const GameSummary* dailyIn(const Summaries& history, const ui::GameKind& kind, QDate day,
                           const QString& person)
{
    const GameSummary* found = nullptr;
    for (const GameSummary& game : history) {
        if (game.daily == day && game.game.toStdString() == kind.name && game.seatOf(person) &&
            (!found || game.result.winner))
            found = &game;
    }
    return found;
}

std::optional<SavedGame> ownGameLike(const SavedGame& other, const PastGames& past)
{
    if (!other.kind->training || !other.number())
        return std::nullopt;
    std::optional<SavedGame> first;
    for (const QString& name : past.fileNames('*' + markOf(other) + '*')) {
        const auto own = past.read(name);
        if (own && isSameGame(*own, other))
            return std::nullopt; // It is no friend's game, but one from this history.
        if (own && own->number() == other.number() && own->setup.record.score == other.setup.record.score &&
            own->result().winner)
            first = *own;
    }
    return first;
}

} // namespace estaminet::app
