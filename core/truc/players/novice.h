#pragma once

#include "core/truc/truc.h"

namespace estaminet::truc {

/// What a beginner goes by. It counts on each trick that it has, and on each card above these ranks.
struct NoviceStyle {
    Rank raisesAbove = Rank::Ace;
    Rank takesRaiseAbove = Rank::Jack;
    Rank takesRemainderAbove = Rank::King;
    int tricksToTakeRaise = 2;
    /// Whether it opens with its lowest card, which gives away the trick that settles a tie.
    bool savesHighCards = false;
};

/// A beginner: it counts its high cards and its tricks, and never bluffs.
class Novice final : public Player {
public:
    Novice() = default;
    explicit Novice(const NoviceStyle& style) : m_style(style) {}

    Action choose(const View& view, Seed seed, const std::stop_token& stop) override;

private:
    NoviceStyle m_style;
};

} // namespace estaminet::truc
