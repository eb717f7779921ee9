#pragma once

#include "core/troeven/scoring.h"

#include <optional>
#include <vector>

namespace estaminet::troeven {

/// One branch of the tally. Rounds are positions in Tally::rounds().
struct Branch {
    std::optional<int> grownIn; ///< Empty for a branch that the sheet began with.
    bool hasBall = false;
    std::optional<int> ballIn; ///< Empty for no ball, or for one that the sheet began with.

    friend bool operator==(const Branch&, const Branch&) = default;
};

/// The branch-and-ball sheet. Nothing on it is ever rubbed out, so it tells the story of the game.
class Tally {
public:
    /// A sheet of `lines` branches a side, marked so that it stands at `score`.
    Tally(int lines, Score score);

    void add(const Outcome& outcome);

    /// From the top down.
    const std::vector<Branch>& branches(Side side) const { return m_branches[side]; }
    const std::vector<Outcome>& rounds() const { return m_rounds; }
    /// Each side's bare branches.
    Score score() const;

    friend bool operator==(const Tally&, const Tally&) = default;

private:
    PerSide<std::vector<Branch>> m_branches;
    std::vector<Outcome> m_rounds;
};

} // namespace estaminet::troeven
