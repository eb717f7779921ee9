#include "app/cli/truc/requests.h"

#include "core/truc/players/master.h"

#include <nlohmann/json.hpp>

namespace estaminet::cli {

void addOwnStateKeys(Reply& reply, const truc::State& state)
{
    reply["stake"] = state.table().stake;
}

std::optional<Reply> answerOwnRequest(std::string_view ask, const truc::State& state)
{
    if (ask != "policy")
        return std::nullopt;
    const auto turn = state.table().turn();
    if (!turn) {
        return Reply{{"error", state.table().winner() ? "nobody is to act: the game is over"
                                                      : "nobody is to act: no round is in play"}};
    }
    // Kept between requests for the sake of its cache, which changes no answer.
    thread_local truc::Master master;
    Reply probabilities;
    for (const auto& [action, probability] : master.policy(state.viewFor(*turn)))
        probabilities[truc::Rules::spell(action)] = probability;
    return Reply{{"policy", std::move(probabilities)}};
}

} // namespace estaminet::cli
