#include "app/history/recall_for.h"

#include "ui/adapters/seat_names.h"

namespace estaminet::app {
namespace {

constexpr std::size_t gamesRecalled = 20;

std::optional<QString> onlyPersonIn(const SavedGame& game)
{
    const ui::SeatNames names(game.setup.seats);
    return names.personCount() == 1 ? std::optional(game.setup.seats[indexOf(names.home())].name)
                                    : std::nullopt;
}

} // namespace

ui::Recall recallFor(const SavedGame& game, PastGames history)
{
    if (!onlyPersonIn(game))
        return {};
    return [game, history = std::move(history)] {
        std::vector<ui::PastGame> games;
        for (const SavedGame& past : history.latest(*game.kind, gamesRecalled)) {
            const bool isThisGame = past.started == game.started && past.setup.number == game.setup.number;
            const int opponent = (indexOf(ui::SeatNames(past.setup.seats).home()) + 1) % game.kind->seatCount;
            if (!isThisGame && onlyPersonIn(past) == onlyPersonIn(game))
                games.insert(games.begin(), {past.setup.record, seatAt(opponent)});
        }
        return games;
    };
}

} // namespace estaminet::app
