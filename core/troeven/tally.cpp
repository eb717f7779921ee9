#include "core/troeven/tally.h"

#include <algorithm>

namespace estaminet::troeven {

Tally::Tally(int lines, Score score)
{
    for (const Side side : bothSides) {
        m_branches[side].resize(std::max(lines, score[side]));
        for (int ball = 0; ball < lines - score[side]; ++ball)
            m_branches[side][ball].hasBall = true;
    }
}

void Tally::add(const Outcome& outcome)
{
    const int round = static_cast<int>(m_rounds.size());
    m_rounds.push_back(outcome);
    if (!outcome.winners)
        return;
    int balls = outcome.linesWon();
    for (Branch& branch : m_branches[*outcome.winners]) {
        if (!branch.hasBall && balls > 0) {
            branch.hasBall = true;
            branch.ballIn = round;
            --balls;
        }
    }
    if (outcome.callersFailed())
        m_branches[outcome.callers].push_back({.grownIn = round});
}

Score Tally::score() const
{
    Score bare;
    for (const Side side : bothSides)
        bare[side] = static_cast<int>(std::ranges::count(m_branches[side], false, &Branch::hasBall));
    return bare;
}

} // namespace estaminet::troeven
