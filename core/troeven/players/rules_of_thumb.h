#pragma once

#include "core/troeven/solver/position.h"

namespace estaminet::troeven {

/// Among suits of one length, the one with the higher cards.
Suit longestSuit(CardSet hand);

/// What a sensible beginner plays from the hand of the seat on turn.
Card cardByRulesOfThumb(const Position& position, CardSet hand);

inline constexpr int usualPointsWorthATrump = 2;

/// The same among some of the legal cards, for a beginner who trumps a trick only if it holds so many points.
Card cardByHabit(CardSet cards, const Position& position, CardSet hand,
                 int pointsWorthATrump = usualPointsWorthATrump);

} // namespace estaminet::troeven
