#include "app/cli/truc/parts.h"
#include "core/truc/players/master.h"

#include <nlohmann/json.hpp>

namespace estaminet::cli {

void addOwnStateKeys(Reply& reply, const truc::State& state)
{
    reply["stake"] = state.table().stake;
}

void addOwnAnalysisKeys(Reply& reply, const truc::Analysis& analysis)
{
    const truc::Detail& detail = analysis.detail;
    for (const truc::LikelyHand& likely : detail.range) {
        std::string ranks;
        for (const int strength : likely.hand)
            ranks.insert(ranks.begin(), toString(truc::cardOfStrength(strength)).front());
        reply["range"][ranks] = likely.probability;
    }
    reply["wins"] = detail.chanceAgainstRange;
    if (detail.chanceNeeded && detail.bluff) {
        reply["needed"] = *detail.chanceNeeded;
        reply["bluff"] = *detail.bluff;
    }
}

std::optional<Reply> answerOwnRequest(std::string_view ask, const truc::State& state)
{
    if (ask != "policy")
        return std::nullopt;
    const auto turn = state.table().turn();
    if (!turn)
        return Reply{{"error", whyNobodyActs(state.table())}};
    // Kept between requests for the sake of its cache, which changes no answer.
    thread_local truc::Master master;
    Reply probabilities;
    for (const auto& [action, probability] : master.policy(state.viewFor(*turn)))
        probabilities[truc::Rules::spell(action)] = probability;
    return Reply{{"policy", std::move(probabilities)}};
}

} // namespace estaminet::cli
