#include "app/cli/troeven/parts.h"
#include "core/troeven/solver/solver.h"

#include <nlohmann/json.hpp>

namespace estaminet::cli {

void addOwnStateKeys(Reply& /*reply*/, const troeven::State& /*state*/) {}

void addOwnAnalysisKeys(Reply& reply, const troeven::Analysis& analysis)
{
    for (std::size_t at = 0; at < analysis.moves.size(); ++at) {
        const troeven::Forecast& forecast = analysis.detail.of(analysis.moves[at].action);
        reply["moves"][at].update({{"wins", forecast.winsRound}, {"points", forecast.points}});
    }
    for (const auto& [card, chance] : analysis.detail.unseen)
        reply["unseen"][toString(card)] = chance.values;
}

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
