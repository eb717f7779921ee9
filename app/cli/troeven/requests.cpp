#include "app/cli/troeven/requests.h"

#include <nlohmann/json.hpp>

namespace estaminet::cli {

void addOwnStateKeys(Reply& /*reply*/, const troeven::State& /*state*/) {}

std::optional<Reply> answerOwnRequest(std::string_view /*ask*/, const troeven::State& /*state*/)
{
    return std::nullopt;
}

} // namespace estaminet::cli
