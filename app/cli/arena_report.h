#pragma once

#include "core/arena/report.h"
#include "core/game/house_rule.h"

#include <QString>

namespace estaminet::cli {

/// What a match was, as far as its report must say.
struct MatchHeading {
    std::string game;
    std::array<std::string, 2> players;
    RuleValues rules;
    std::uint64_t seed = 0;
    bool wholeGames = false;
    std::array<std::string, 2> partners; ///< Empty where a player is its own.
};

/// The first player's result with its interval: "+0.250 +/- 0.030 lines a round".
QString resultText(const MatchHeading& heading, const arena::Estimate& result);

std::string reportAsText(const MatchHeading& heading, const arena::Report& report);
std::string reportAsJson(const MatchHeading& heading, const arena::Report& report);

} // namespace estaminet::cli
