#pragma once

#include "core/troeven/table.h"

namespace estaminet::troeven {

/// What each way of ending a round is worth to a team that wants to win the game.
///
/// The worth follows the chance of the game under the house rules, scaled to be comparable with lines: at any
/// score a plain win is `swingOfARound` above a plain loss. A 20-20 is worth 0.
class Stakes {
public:
    static constexpr double swingOfARound = 3;

    /// The table has a round in play.
    explicit Stakes(const Table& table);

    /// What a side's win is worth to it, and costs the other.
    double ofWin(Side winners) const { return m_ofWin[winners]; }
    /// What taking every trick adds to that. It is 0 without the house rule, or when any win ends the game.
    double ofKapot(Side winners) const { return m_ofKapot[winners]; }

private:
    PerSide<double> m_ofWin{swingOfARound / 2, swingOfARound / 2};
    PerSide<double> m_ofKapot;
};

} // namespace estaminet::troeven
