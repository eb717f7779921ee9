#pragma once

#include "core/troeven/troeven.h"
#include "tests/support/fixtures.h"

namespace estaminet::troeven::testing {

using namespace estaminet::testing;

/// Eight cards for each seat from the caller on. The caller names trumps from the first four.
using Hands = std::array<std::string_view, seatCount>;

inline Pack packFor(const Hands& hands)
{
    std::string text;
    for (int position = 0; position < cardsInPack; ++position) {
        const int packet = position / packetSize;
        const auto hand = splitWords(hands[packet % seatCount]);
        text.append(hand.at(packet / seatCount * packetSize + position % packetSize)).append(" ");
    }
    return *Pack::parse(text);
}

/// A round that seat 3 has just dealt, so seat 0 calls.
inline State dealt(const Hands& hands, HouseRules rules = {}, std::optional<Score> score = std::nullopt)
{
    State state(rules, Seat{3}, score);
    dealOn(state, packFor(hands));
    return state;
}

inline void play(State& state, std::string_view actions)
{
    playOn<Rules>(state, actions);
}

} // namespace estaminet::troeven::testing
