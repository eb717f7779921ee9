#pragma once

#include "core/truc/solver/strategy.h"

namespace estaminet::truc::solver {

inline constexpr int handsOfTwo = 36;

/// Names what follows a first trick, as one seat has to solve it.
enum class EndgameKey : std::uint16_t {};
EndgameKey endgameKey(const Bidding& bidding, const Trick& first, Seat seat);

/// The chance to win the game that the whole round's solution leaves each of the opponent's hands in an
/// endgame, out of `wholePromise`. Play that leaves no hand more is as safe as that solution.
using Promises = std::array<std::uint16_t, handsOfTwo>;
inline constexpr int wholePromise = 4095;

/// What is shipped for one standing.
struct Opening {
    Standing standing;
    float chance = 0; ///< The non-dealer's, to win the game.
    /// Each seat wants a redeal with this many hands, counted from the first of Hand::all.
    BySeat<int> hopelessHands;
    Strategy firstTrick;
    /// For the endgames that the seat's own play can lead to.
    std::map<EndgameKey, Promises> promises;

    friend bool operator==(const Opening&, const Opening&) = default;
};

/// Solves a whole round. `later` must hold every standing that the round can lead to with a winner.
Opening solveOpening(Standing standing, const Chances& later);

} // namespace estaminet::truc::solver
