#pragma once

#include "app/cli/arena_report.h"

#include <QCommandLineParser>

// What the commands that play matches have in common.
namespace estaminet::cli {

/// --game, --seed, --rule, --remember, --move-limit and --threads, and --pairs with its default.
QList<QCommandLineOption> matchOptions(int pairs);

/// The match that those options describe, as yet without players.
MatchHeading headingFrom(const QCommandLineParser& parser);

/// The game's levels and yardsticks, for each game, in words.
QString playersOfEachGame();

/// Throws UsageError unless the game has a player of that name, or it names an outside program.
void checkPlayer(const std::string& game, const std::string& name);

/// Plays with a progress bar. A player that fails ends it with arena::PlayerFault.
arena::Report playMatch(const MatchHeading& heading, const QCommandLineParser& parser);

/// Prints what `report` returns, or else how a player failed, and returns the exit code.
int printReport(const std::function<std::string()>& report);

} // namespace estaminet::cli
