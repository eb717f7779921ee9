#pragma once

#include "core/truc/solver/stage.h"

// The nodes where each player is down to one card. Nearly all of a round's tree lies here, so running sums
// over the ranks take the place of matrices. Each node refers to a stage, which must outlive it.
namespace estaminet::truc::solver {

/// A hero's payoff as its last card compares with the opponent's.
struct ByComparison {
    float lower;
    float equal;
    float higher;
};

/// The end of a round, before the last lead is shown.
class HiddenCardsPayoff final : public Node {
public:
    HiddenCardsPayoff(Stage& stage, BySeat<ByComparison> payoffs)
        : m_copies(stage.copies()), m_payoffs(payoffs)
    {
    }
    void addValues(const Pass& pass, Reach reach, Values values) override;

private:
    const std::vector<float>& m_copies;
    BySeat<ByComparison> m_payoffs;
};

/// Shows the last lead. Below it the follower's situations are a LastCard for each of the leader's.
class LastLead final : public Node {
public:
    LastLead(Stage& stage, NodePtr child);
    static int followersSituations(const Stage& stage);

    void addValues(const Pass& pass, Reach reach, Values values) override;

private:
    const std::vector<float>& m_copies;
    Seat m_leader;
    bool m_canBeVoid;
    int m_followersSituations;
    NodePtr m_child;
};

/// The end of a round below a LastLead.
class ShownLeadPayoff final : public Node {
public:
    /// The follower's chance to win the game for each LastCard.
    using Payoffs = std::array<float, 3>;

    ShownLeadPayoff(Seat follower, Payoffs payoffs) : m_follower(follower), m_payoffs(payoffs) {}
    void addValues(const Pass& pass, Reach reach, Values values) override;

private:
    Seat m_follower;
    Payoffs m_payoffs;
};

} // namespace estaminet::truc::solver
