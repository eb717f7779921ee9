#include "app/cli/truc/requests.h"

#include <nlohmann/json.hpp>

namespace estaminet::cli {

void addOwnStateKeys(Reply& reply, const truc::State& state)
{
    reply["stake"] = state.table().stake;
}

std::optional<Reply> answerOwnRequest(std::string_view /*ask*/, const truc::State& /*state*/)
{
    return std::nullopt;
}

} // namespace estaminet::cli
