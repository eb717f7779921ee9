#pragma once

#include "core/troeven/solver/position.h"

namespace estaminet::troeven {

/// Among suits of one length, the one with the higher cards.
Suit longestSuit(CardSet hand);

/// What a sensible beginner plays from the hand of the seat on turn.
Card cardByRulesOfThumb(const Position& position, CardSet hand);

} // namespace estaminet::troeven
