#pragma once

#include "core/game/replay.h"

#include <span>

namespace estaminet {

/// What a player that learns from earlier rounds has, besides being a Player.
template <class View>
class Memory {
public:
    virtual ~Memory() = default;

    /// Replaces all that it knows of its opponent by these rounds, oldest first, each as its own seat saw it
    /// at the end. The same rounds, view and seed give the same action.
    virtual void remember(std::span<const View> rounds) = 0;
};

/// Null for a player that does not learn.
template <class View, class Action>
Memory<View>* memoryOf(Player<View, Action>& player)
{
    return dynamic_cast<Memory<View>*>(&player);
}

/// Each complete round of a record as one seat saw it at its end, as far as the record replays.
template <GameRules Rules>
std::vector<typename Rules::View> roundsSeen(const Record& record, Seat seat)
{
    std::vector<typename Rules::View> rounds;
    auto state = startOf<Rules>(record);
    if (!state)
        return rounds;
    for (const RoundRecord& round : record.rounds) {
        if (playRounds<Rules>(Record{.rounds = {round}}, *state, *state) || state->table().turn())
            break;
        rounds.push_back(state->viewFor(seat));
    }
    return rounds;
}

} // namespace estaminet
