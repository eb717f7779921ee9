#pragma once

#include "core/truc/solver/endgame.h"

namespace estaminet::truc::solver {

/// Where a round stands in the solver's tree. That tree has no redeal and no request by a player whom the
/// stake gives the game already. Passing over such a request is safe: it only adds to what the other can win.
struct Position {
    explicit Position(const Table& table);

    CardPlay play;
    Bidding bidding;              ///< From before the present turn to ask.
    std::optional<Request> asked; ///< In the present turn, whether or not it is answered yet.
    FirstTrick first;             ///< Complete once `play` has a trick.
};

} // namespace estaminet::truc::solver
