#pragma once

#include "core/truc/solver/card_play.h"
#include "core/truc/solver/hand.h"

// Where a situation lies in the solver's arrays. Lines of card play that go on in the same way share one
// node, side by side in *lanes*, which makes the arrays long enough to vectorise well.
namespace estaminet::truc::solver {

/// One lane before each of the first two leads, then one for each lead, and in the last trick one for each
/// second trick that leaves the round open.
int laneCount(const CardPlay& play);
int laneOf(const CardPlay& play);

/// Who answers the last lead knows how the round will end, so all cards that end it alike are one situation.
enum class LastCard : std::uint8_t { Loses, Wins, Spoils };

/// A spoiled last trick goes to whoever took the first, who is its follower, unless all three are spoiled.
bool canBeVoid(const CardPlay& play);

/// The strength played for a place in the hand. Two senseless replies in the second trick are left out:
/// losing the round when the other card would not, and passing up a win with no high card left to trap with.
int strengthPlayed(const CardPlay& play, const Hand& hand, int place);

int situationOf(const CardPlay& play, Seat seat, const Hand& hand);

} // namespace estaminet::truc::solver
