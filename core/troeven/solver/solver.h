#pragma once

#include "core/troeven/solver/search.h"
#include "core/troeven/solver/world.h"
#include "core/troeven/state.h"

namespace estaminet::troeven {

/// Finds what a round comes to when all four play perfectly with open hands. It keeps 2 MiB of proofs, which
/// make later questions quicker and never change an answer.
class Solver {
public:
    Solver() = default;
    /// Once a stop is requested, every answer comes at once and means nothing.
    explicit Solver(std::stop_token stop) : m_search(std::move(stop)) {}

    /// Each side's card points at the end of the round.
    PerSide<int> solve(const World& world);
    /// Whether a side ends with at least so many card points. This is much quicker than the exact value.
    bool reaches(const World& world, Side side, int points);
    /// The same, trying first the cards that worked for earlier questions. It suits many short endings of one
    /// round.
    bool reachesInALikeDeal(const World& world, Side side, int points);

    /// How many cards all searches so far have tried: a measure of work that is the same on every machine.
    std::int64_t nodes() const { return m_search.nodes(); }

private:
    /// A bound on a side's final points that shows whether they reach `points`.
    int bound(const World& world, Side side, int points);

    search::Search m_search;
};

/// The real hands of a round in which trumps are named.
World worldOf(const State& state);

} // namespace estaminet::troeven
