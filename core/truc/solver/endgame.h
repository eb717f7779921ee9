#pragma once

#include "core/truc/solver/cfr.h"
#include "core/truc/solver/opening.h"

#include <functional>
#include <stop_token>

namespace estaminet::truc::solver {

/// How a round came to the end of its first trick.
struct FirstTrick {
    BySeat<std::optional<Request>> asked; ///< As Bidding offers them. Each was accepted.
    Trick trick;

    Bidding bidding(Standing standing) const
    {
        return Bidding(standing).after(asked[nonDealerSeat]).after(asked[dealerSeat]);
    }
};

/// One seat's strategy for the rest of a round in which the stake can still change. It depends on nothing
/// but the arguments, and is empty if a stop was requested.
std::optional<Strategy> solveEndgame(const Opening& opening, const Chances& chances, const FirstTrick& first,
                                     Seat seat, const std::stop_token& stop);

/// The same with a fraction of the work: good enough to price a line that lies ahead, but not to play from.
std::optional<Strategy> sketchEndgame(const Opening& opening, const Chances& chances, const FirstTrick& first,
                                      Seat seat, const std::stop_token& stop);

/// An opponent that an endgame's strategy should win more from.
struct Leaning {
    /// Its hands after the first trick, weighted like `wholeRange`.
    Range range;
    /// Sets its way of playing as the average of each of its decisions.
    std::function<void(const std::map<Spot, RegretTable*>&)> describe;
    /// How much a gain from it counts, where a loss to a best response counts one.
    float trust = 0;
    // By how much a best response may beat a promise, in chance to win the game.
    float freeExcess = 0;
    float mostExcess = 0;
};

/// A restricted Nash response: it wins what it can from that opponent, while no hand beats its promise by
/// more than is allowed. Where it finds no such strategy, the result is that of `solveEndgame`.
std::optional<Strategy> leanEndgame(const Opening& opening, const Chances& chances, const FirstTrick& first,
                                    Seat seat, const Leaning& leaning, const std::stop_token& stop);

} // namespace estaminet::truc::solver
