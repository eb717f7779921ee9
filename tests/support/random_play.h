#pragma once

#include "core/game/game.h"
#include "core/game/game_number.h"
#include "tests/support/fixtures.h"

namespace estaminet::testing {

/// Plays a numbered game to its end with random legal actions. `visit` sees the game before each of them.
template <GameRules Rules>
Game<Rules> playAtRandom(GameNumber number, const RuleValues& rules = {},
                         const std::function<void(const Game<Rules>&)>& visit = {})
{
    auto game = std::move(
        *Game<Rules>::from({std::string(Rules::name), rules, number.firstDealer(Rules::seatCount)}));
    Random random(Seed{number.value()});
    for (int round = 0; !game.state().table().winner(); ++round) {
        if (std::cmp_equal(round, maxRecordRounds))
            throw std::logic_error("the game does not end");
        dealOn(game, number.pack(round));
        while (const auto turn = game.state().table().turn()) {
            if (visit)
                visit(game);
            // Cards come first in the list, so taking the earlier of two keeps rounds from ending at once.
            const auto legal = game.state().viewFor(*turn).legalActions();
            const int first = random.below(static_cast<int>(legal.size()));
            const int second = random.below(static_cast<int>(legal.size()));
            if (game.apply(legal[std::min(first, second)]))
                throw std::logic_error("a legal action was refused");
        }
    }
    return game;
}

} // namespace estaminet::testing
