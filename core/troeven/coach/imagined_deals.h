#pragma once

#include "core/troeven/players/belief.h"

namespace estaminet::troeven {

/// The deals in which the coach tries the moves of one view. It always uses the same seed, so a position
/// always gets the same figures.
class ImaginedDeals {
public:
    /// The view's seat must be on turn.
    explicit ImaginedDeals(const View& view, Seed seed = Seed{1});

    /// Imagines so many more, weighs them by the others' play, and keeps at most so many of the likely ones.
    std::vector<WeightedWorld> nextBatch(int dealt = 200, int kept = 100);

private:
    Seat m_seat;
    CardSet m_hand;
    std::optional<Belief> m_belief; ///< Empty before the call, when nothing is known of the other cards.
    Random m_random;
};

/// The deal after a legal action of the seat on turn.
World after(World world, const Action& action);

} // namespace estaminet::troeven
