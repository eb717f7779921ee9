#pragma once

#include "core/coach/judging.h"
#include "core/game/game.h"
#include "core/game/game_number.h"
#include "tests/support/fixtures.h"

namespace estaminet::testing {

/// A numbered game with that level in seat 0 and masters in the others, stopped after `mostRounds`.
template <GameRules Rules>
Game<Rules> playedGame(Level level, GameNumber number, int mostRounds = maxRecordRounds)
{
    auto game =
        std::move(*Game<Rules>::from({std::string(Rules::name), {}, number.firstDealer(Rules::seatCount)}));
    const auto first = Rules::makePlayer(level);
    const auto others = Rules::makePlayer(Level::Master);
    for (int round = 0; round < mostRounds && !game.state().table().winner(); ++round) {
        dealOn(game, number.pack(round));
        while (const auto turn = game.state().table().turn()) {
            const Seed seed = number.thinkingSeed(round, endOf(game.record()).actions);
            if (game.apply((turn == Seat{0} ? first : others)->choose(game.state().viewFor(*turn), seed, {})))
                throw std::logic_error("a player's action was refused");
        }
    }
    return game;
}

inline coach::Review reviewOf(const Record& record, Seat seat = Seat{0}, int threads = 1)
{
    coach::Review review(*coach::outlineOf(record), seat);
    coach::judge(record, review.pending(), threads,
                 [&](const coach::Verdict& verdict) { review.add(verdict); });
    return review;
}

} // namespace estaminet::testing
