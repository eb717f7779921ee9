#include "core/saved/game_keys.h"
#include "core/saved/game_text.h"

#include <nlohmann/json.hpp>

namespace estaminet {
namespace {

using Json = nlohmann::json;

/// The undone actions of the last round, and then those of each round after it.
Json redoOf(const SavedGame& game)
{
    Json rounds = Json::array();
    const Moment now = endOf(game.record);
    for (const RoundRecord& round : std::span(game.redo->rounds).subspan(now.rounds - 1))
        rounds.emplace_back(
            std::vector(round.actions.begin() + (rounds.empty() ? now.actions : 0), round.actions.end()));
    return rounds;
}

void writeHelp(Json& own, const Help& help, const Record& record)
{
    for (const auto& [key, kind] : game_keys::helpMarks) {
        if (help.has(kind))
            own[key] = true;
    }
    if (help.stretches() != game_keys::impliedStretches(help, record)) {
        own["aided"] = Json::array();
        for (const auto& [from, to] : help.stretches())
            own["aided"].push_back({from.rounds, from.actions, to.rounds, to.actions});
    }
    for (const auto& [round, score, actions] : help.takenBack)
        own["taken_back"].push_back({{"round", round}, {"score", score.values}, {"actions", actions}});
    if (const auto& ending = help.firstEnding) {
        own["first_end"] = {{"score", ending->score.values},
                            {"winner", indexOf(ending->winner)},
                            {"helped", ending->wasHelped}};
    }
}

} // namespace

Json game_keys::playersOf(const Seating& seats)
{
    Json players = Json::array();
    for (const SeatSetup& seat : seats) {
        Json& player = players.emplace_back(Json::object());
        if (const std::string name = cleanName(seat.name); !name.empty())
            player["name"] = name;
        if (seat.level)
            player["level"] = toString(*seat.level);
        if (seat.level && seat.character)
            player["character"] = *seat.character;
    }
    return players;
}

std::string writeSavedGame(const SavedGame& game)
{
    Json own{{"number", std::to_string(game.number.value())}, {"players", game_keys::playersOf(game.seats)}};
    writeHelp(own, game.help, game.record);
    if (game.started)
        own["started"] = toString(*game.started);
    if (game.daily)
        own["daily"] = toString(*game.daily);
    if (!game.evening.empty())
        own["evening"] = game.evening;
    if (!game.remark.empty())
        own["remark"] = game.remark;
    if (const MatchScore& match = game.terms.match; match.bestOf > 1)
        own["match"] = {{"best_of", match.bestOf}, {"wins", match.wins.values}};
    if (game.terms.strict)
        own["strict"] = true;
    if (game.redo && !game.record.rounds.empty())
        own["redo"] = redoOf(game);
    if (game.packs.size() > game.record.rounds.size()) {
        for (const Pack& pack : game.packs)
            own["packs"].push_back(toString(pack));
    }
    Record record = game.record;
    record.extras[game_keys::own] = own.dump();
    return writeRecord(record);
}

} // namespace estaminet
