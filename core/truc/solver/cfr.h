#pragma once

#include "core/truc/solver/node.h"

namespace estaminet::truc::solver {

/// A weight for each hand that a player may start with.
using Range = std::vector<float>;

/// Counterfactual regret minimisation over any tree of nodes. The tree keeps what is learnt.
class Cfr {
public:
    Cfr(Node& root, BySeat<Range> ranges) : m_root(root), m_ranges(std::move(ranges)) {}

    void iterate(int count);
    /// Gives the hero side payoffs: what it wins from this range, played as the average strategy now stands.
    void addSideOpponent(Seat hero, Reach opponent);
    /// Makes one of a seat's hands count for more from now on.
    void reweigh(Seat seat, int hand, float factor) { m_ranges[seat][hand] *= factor; }
    int iterations() const { return m_iterations; }

    /// What each of the hero's hands gets by the best response to the average strategy of a range.
    std::vector<float> bestValues(Seat hero, Reach opponent);
    /// The same against the opponent's whole range, summed over the hero's.
    double bestResponse(Seat hero);

private:
    Node& m_root;
    BySeat<Range> m_ranges;
    Scratch m_scratch;
    int m_iterations = 0;
    float m_leastTremble = 0;
};

double weightedSum(std::span<const float> weights, std::span<const float> values);

} // namespace estaminet::truc::solver
