#include "core/troeven/coach/open_hands.h"

#include "core/troeven/solver/solver.h"

namespace estaminet::troeven {

std::vector<OpenHandMove> openHandMoves(const State& state, const std::stop_token& stop)
{
    const Seat seat = state.table().turn().value();
    Solver solver(stop);
    std::vector<OpenHandMove> moves;
    for (const Action& action : state.viewFor(seat).legalActions()) {
        State next = state;
        static_cast<void>(next.apply(action));
        moves.push_back({action, solver.solve(worldOf(next))[sideOf(seat)]});
    }
    std::ranges::stable_sort(moves, std::greater(), &OpenHandMove::points);
    return moves;
}

} // namespace estaminet::troeven
