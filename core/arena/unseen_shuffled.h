#pragma once

#include "core/game/rules.h"

namespace estaminet::arena {

/// A pack with which a round would have gone the same way, and looked the same to one seat, as with the true
/// one. `before` is the state before the deal.
///
/// It tries exchanges at random and keeps those that the seat cannot tell, so it needs no knowledge of how a
/// game deals. Each exchange is as likely as its reverse, which favours no such pack over another.
template <GameRules Rules>
Pack unseenShuffled(const typename Rules::State& before, Pack pack,
                    std::span<const typename Rules::Action> actions, Seat seat, Random& random)
{
    const auto viewWith = [&](const Pack& tried) -> std::optional<typename Rules::View> {
        auto state = before;
        if (state.deal(tried))
            return std::nullopt;
        for (const auto& action : actions) {
            if (state.apply(action))
                return std::nullopt;
        }
        return state.viewFor(seat);
    };
    const auto seen = viewWith(pack);
    const auto propose = [&](const Pack& tried) {
        if (viewWith(tried) == seen)
            pack = tried;
    };

    constexpr int sweeps = 3;
    constexpr int rotationsPerSweep = 64;
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        std::vector<int> unplayed;
        for (int first = 0; first < cardsInPack; ++first) {
            for (int second = first + 1; second < cardsInPack; ++second) {
                if (random.below(2) == 0)
                    propose(pack.swapped(first, second));
            }
            if (std::ranges::find(actions, Rules::parse(toString(pack[first]))) == actions.end())
                unplayed.push_back(first);
        }
        // Where three seats each lack a suit, cards may be able to go round but not to change places.
        for (int rotation = 0; rotation < rotationsPerSweep && unplayed.size() >= 3; ++rotation) {
            random.shuffle(unplayed);
            propose(pack.swapped(unplayed[0], unplayed[1]).swapped(unplayed[1], unplayed[2]));
        }
    }
    return pack;
}

} // namespace estaminet::arena
