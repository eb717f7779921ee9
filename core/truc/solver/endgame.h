#pragma once

#include "core/truc/solver/opening.h"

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

} // namespace estaminet::truc::solver
