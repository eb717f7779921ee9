#include "app/cli/arena_report.h"

#include "app/cli/common/reply.h"
#include "core/game/record_json.h"

#include <nlohmann/json.hpp>

namespace estaminet::cli {
namespace {

double milliseconds(arena::Duration duration)
{
    return std::chrono::duration<double, std::milli>(duration).count();
}

std::string sideName(const MatchHeading& heading, int player)
{
    const std::string& partner = heading.partners[player];
    return heading.players[player] + (partner.empty() ? "" : " with " + partner);
}

} // namespace

QString resultText(const MatchHeading& heading, const arena::Estimate& result)
{
    if (heading.wholeGames)
        return QString::asprintf("%.1f%% +/- %.1f%% of games won", 100 * result.mean(),
                                 100 * result.margin());
    return QString::asprintf("%+.3f +/- %.3f lines a round", result.mean(), result.margin());
}

std::string reportAsText(const MatchHeading& heading, const arena::Report& report)
{
    std::string text = heading.game + ": " + sideName(heading, 0) + " against " + sideName(heading, 1) +
                       ", " + std::to_string(report.result.count()) + " pairs, seed " +
                       std::to_string(heading.seed);
    if (!heading.rules.empty())
        text += ", rules " + rulesJson(heading.rules).dump();
    text += '\n' + heading.players[0] + ": " + resultText(heading, report.result).toStdString() +
            " (95% interval)\n";
    for (const int player : {0, 1}) {
        const arena::Thinking& thinking = report.thinking[player];
        text += QString::asprintf("%s: %.2f ms a move, %.2f ms at worst\n", heading.players[player].c_str(),
                                  milliseconds(thinking.mean()), milliseconds(thinking.longest))
                    .toStdString();
    }
    return text;
}

std::string reportAsJson(const MatchHeading& heading, const arena::Report& report)
{
    Reply players = Reply::array();
    for (const int player : {0, 1}) {
        const arena::Thinking& thinking = report.thinking[player];
        players.push_back({{"name", heading.players[player]},
                           {"moves", thinking.moves},
                           {"mean_ms", milliseconds(thinking.mean())},
                           {"worst_ms", milliseconds(thinking.longest)}});
        if (!heading.partners[player].empty())
            players.back()["partner"] = heading.partners[player];
    }
    const Reply object{{"game", heading.game},
                       {"rules", rulesJson(heading.rules)},
                       {"seed", std::to_string(heading.seed)},
                       {"pairs", report.result.count()},
                       {"measure", heading.wholeGames ? "games won" : "lines a round"},
                       {"mean", report.result.mean()},
                       {"margin", report.result.margin()},
                       {"players", players}};
    return object.dump() + '\n';
}

} // namespace estaminet::cli
