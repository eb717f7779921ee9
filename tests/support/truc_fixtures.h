#pragma once

#include "core/truc/truc.h"
#include "tests/support/fixtures.h"

namespace estaminet::truc::testing {

using namespace estaminet::testing;

inline constexpr Seat nonDealer{0};
inline constexpr Seat dealer{1};

inline Pack packFor(std::string_view nonDealersHand, std::string_view dealersHand)
{
    const auto first = splitWords(nonDealersHand);
    const auto second = splitWords(dealersHand);
    std::string top;
    for (std::size_t at = 0; at < first.size(); ++at)
        top.append(first[at]).append(" ").append(second.at(at)).append(" ");
    return packStarting(top);
}

/// A round that seat 1 has just dealt.
inline State dealt(std::string_view nonDealersHand, std::string_view dealersHand, Score score = {},
                   HouseRules rules = {})
{
    State state(rules, dealer, score);
    dealOn(state, packFor(nonDealersHand, dealersHand));
    return state;
}

inline void play(State& state, std::string_view actions)
{
    playOn<Rules>(state, actions);
}

} // namespace estaminet::truc::testing
