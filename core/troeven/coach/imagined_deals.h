#pragma once

#include "core/troeven/players/belief.h"

namespace estaminet::troeven {

/// The deals in which the coach tries the moves of one view. They are the same every time, so a position
/// always gets the same figures.
class ImaginedDeals {
public:
    /// The view's seat must be on turn.
    explicit ImaginedDeals(const View& view);

    /// Some hundred more, weighed by the others' play.
    std::vector<WeightedWorld> nextBatch();

private:
    Seat m_seat;
    CardSet m_hand;
    std::optional<Belief> m_belief; ///< Empty before the call, when nothing is known of the other cards.
    Random m_random{Seed{1}};
};

/// The deal after a legal action of the seat on turn.
World after(World world, const Action& action);

} // namespace estaminet::troeven
