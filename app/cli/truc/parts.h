#pragma once

#include "app/cli/common/command.h"
#include "app/cli/common/reply.h"
#include "core/truc/coach/coach.h"
#include "core/truc/coach/leaks.h"
#include "core/truc/players/entrants.h"
#include "ui/truc/reasons/truc_reasons.h"

#include <optional>
#include <string_view>

namespace estaminet::cli {

/// Adds what only Le Truc has to the reply to "state".
void addOwnStateKeys(Reply& reply, const truc::State& state);

/// The same for "analyse".
void addOwnAnalysisKeys(Reply& reply, const truc::Analysis& analysis);

/// Answers a request that only Le Truc has. It is empty for any other.
std::optional<Reply> answerOwnRequest(std::string_view ask, const truc::State& state);

Command trucSolveCommand();

Command trucCheckCommand();

inline std::vector<Command> ownCommands(truc::Rules /*game*/)
{
    return {trucSolveCommand(), trucCheckCommand()};
}

} // namespace estaminet::cli
