#pragma once

#include "core/coach/coached_rules.h"

namespace estaminet::coach {

/// How a round goes on the real cards after one move.
struct PlayOut {
    Record record;     ///< Up to the end of that round.
    Score score;       ///< After it.
    double chance = 0; ///< Then, to win the game, for the seat that made the move.
};

/// Makes a legal move for the seat on turn at the end of a record, and finishes the round with every seat
/// making the coach's main move for its own view. The result is meaningless after a stop.
template <CoachedRules Rules>
PlayOut playOutBy(Record record, typename Rules::Action action, const std::stop_token& stop = {})
{
    auto state = *replay<Rules>(record);
    auto coach = coachFor(Rules{});
    const Side side = sideOf(state.table().turn().value());
    while (!stop.stop_requested() && !state.apply(action)) {
        record.rounds.back().actions.push_back(Rules::spell(action));
        const auto turn = state.table().turn();
        if (!turn)
            return {std::move(record), state.table().score, coach.chanceBetweenRounds(state.table(), side)};
        const auto view = state.viewFor(*turn);
        const auto legal = view.legalActions();
        action = legal.size() == 1 ? legal.front() : coach.analyse(view, stop).mainMove().action;
    }
    return {std::move(record), state.table().score};
}

} // namespace estaminet::coach
