#pragma once

#include "core/troeven/players/stakes.h"
#include "core/troeven/solver/solver.h"

namespace estaminet::troeven {

/// Values imagined deals of one round by playing them out: by the policy, and exactly in the last tricks.
class Playout {
public:
    explicit Playout(const Table& table) : m_stakes(table) {}

    /// What the rest of the round is likely to be worth to a side, on the scale of `Stakes`.
    double worthFor(Side side, const World& world);

private:
    /// Plays the policy's favourites until so many tricks are left, or the result is settled.
    World playedOn(World world, int tricksLeft) const;
    bool playsForKapot(Side side, const Position& position) const;
    bool isSettled(const Position& position) const;
    /// These two are for the side that leads on points.
    double worthOfEnd(const Position& end) const;
    double worthWithOpenHands(const World& world);

    Stakes m_stakes;
    Solver m_solver;
};

} // namespace estaminet::troeven
