#pragma once

#include "core/truc/truc.h"

namespace estaminet::truc {

/// The decisions that come before any card.
enum class FirstDecision : std::uint8_t { Leading, FacingRaise, FacingRemainder };

/// What the master does with one hand. In what is left of 1 it leads a card, or gives up.
struct ChartedHand {
    std::array<Rank, handSize> ranks; ///< Strongest first.
    double raises = 0;
    double saysRemainder = 0;
    double accepts = 0;
    int ways = 0; ///< How many sets of cards have these ranks.
};

/// All 120 hands, strongest first, on the standard ladder and without redeals. Scores are under 12.
std::vector<ChartedHand> chartOf(FirstDecision decision, int ownScore, int otherScore);

} // namespace estaminet::truc
