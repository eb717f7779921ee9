#pragma once

#include "ui/adapters/game_adapter_for.h"
#include "ui/game_kind.h"

namespace estaminet::ui {

/// All of a GameKind that follows from a game's types. Its words are left to fill in.
/// `venturer` gives the seat that takes a risk with an event, and `roundWinner` the side that won an outcome.
template <class Staging, class GameBoard>
GameKind kindFor(auto venturer, auto roundWinner)
{
    using Rules = typename Staging::Rules;
    GameKind kind{
        .name = std::string(Rules::name), .seatCount = Rules::seatCount, .rules = Rules::houseRules()};
    std::ranges::copy_if(allLevels, std::back_inserter(kind.levels),
                         [](Level level) { return Rules::makePlayer(level) != nullptr; });
    kind.standing = [venturer, roundWinner](const Record& record,
                                            Seat seat) -> Result<Standing, RecordError> {
        const auto game = Game<Rules>::from(record);
        if (!game)
            return game.error();
        Standing standing{game->state().table().score, game->state().table().winner()};
        bool ventured = false;
        for (const auto& [event, state] : game->steps()) {
            ventured = ventured || venturer(event) == seat;
            if (state.table().outcome && std::exchange(ventured, false)) {
                ++standing.ventures.made;
                standing.ventures.paid += roundWinner(*state.table().outcome) == sideOf(seat) ? 1 : 0;
            }
        }
        return standing;
    };
    kind.makeAdapter = [](const Record& record, const Cast& cast) {
        return std::make_unique<GameAdapterFor<Staging>>(record, cast);
    };
    kind.makeBoard = [](const Theme& theme) { return new GameBoard(theme); };
    return kind;
}

} // namespace estaminet::ui
