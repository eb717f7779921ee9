#include "app/cli/troeven/requests.h"

#include "core/troeven/solver/solver.h"

#include <nlohmann/json.hpp>

namespace estaminet::cli {

void addOwnStateKeys(Reply& /*reply*/, const troeven::State& /*state*/) {}

std::optional<Reply> answerOwnRequest(std::string_view ask, const troeven::State& state)
{
    if (ask != "solve")
        return std::nullopt;
    if (!state.table().dealt)
        return Reply{{"error", "nothing to solve: no round has been dealt"}};
    if (!state.table().trumps)
        return Reply{{"error", "nothing to solve: trumps are not named yet"}};
    return Reply{{"points", troeven::Solver().solve(troeven::worldOf(state)).values}};
}

} // namespace estaminet::cli
