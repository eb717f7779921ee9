#pragma once

#include "core/cards/random.h"

#include <stop_token>

namespace estaminet {

/// A computer player. It is handed one seat's view and nothing else, so it cannot cheat.
template <class View, class Action>
class Player {
public:
    virtual ~Player() = default;

    /// A legal action for a view whose seat is to act. The same view and seed give the same action.
    /// Once a stop is requested it returns soon, with any legal action. One thread calls it at a time.
    virtual Action choose(const View& view, Seed seed, const std::stop_token& stop) = 0;
};

template <class Rules>
using PlayerOf = Player<typename Rules::View, typename Rules::Action>;

} // namespace estaminet
