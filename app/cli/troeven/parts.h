#pragma once

#include "app/cli/common/command.h"
#include "app/cli/common/reply.h"
#include "core/troeven/coach/coach.h"
#include "core/troeven/coach/leaks.h"
#include "core/troeven/players/entrants.h"
#include "ui/troeven/reasons/troeven_reasons.h"

#include <optional>
#include <string_view>

namespace estaminet::cli {

/// Adds what only Troeven has to the reply to "state".
void addOwnStateKeys(Reply& reply, const troeven::State& state);

/// The same for "analyse".
void addOwnAnalysisKeys(Reply& reply, const troeven::Analysis& analysis);

/// Answers a request that only Troeven has. It is empty for any other.
std::optional<Reply> answerOwnRequest(std::string_view ask, const troeven::State& state);

Command trainTroevenCommand();

inline std::vector<Command> ownCommands(troeven::Rules /*game*/)
{
    return {trainTroevenCommand()};
}

} // namespace estaminet::cli
