#pragma once

#include "core/truc/solver/scratch.h"
#include "core/truc/trick.h"

#include <memory>

namespace estaminet::truc::solver {

template <class T>
using BySeat = PerSeat<T, seatCount>;

// A *situation* is what one player knows at a node. These hold one number for each.
/// How likely the hero's opponent is to play to a node.
using Reach = std::span<const float>;
/// The hero's counterfactual values: payoffs weighted by chance and by the opponent's reach.
using Values = std::span<float>;

/// Where the opponent never goes every value is zero, so a pass may turn back.
inline bool isUnreached(Reach reach)
{
    return std::ranges::all_of(reach, [](float weight) { return weight == 0; });
}

/// How one iteration of regret minimisation counts against the others.
struct LearningStep {
    float weight = 1;   ///< Of the present strategy in the average.
    float discount = 1; ///< Of the regrets so far.
    float tremble = 0;  ///< The least probability of any action.
};

/// One walk over a tree, for one player.
struct Pass {
    Seat hero;
    /// Without a lesson nothing is learnt: the hero plays the best response to the average strategy.
    std::optional<LearningStep> lesson;
    Scratch& scratch;
    /// Instead of choosing, each of the hero's decisions keeps what its actions win before the hero's next
    /// decision. Later lessons add that to the actions' values, so the hero learns to play two opponents at
    /// once.
    bool setsSidePayoffs = false;
};

/// A node of a two-player constant-sum game, visited for all situations at once.
class Node {
public:
    virtual ~Node() = default;
    virtual void addValues(const Pass& pass, Reach reach, Values values) = 0;
};

using NodePtr = std::unique_ptr<Node>;

} // namespace estaminet::truc::solver
