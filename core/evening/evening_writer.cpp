#include "core/evening/evening_file.h"
#include "core/game/record_json.h"

#include <nlohmann/json.hpp>

#include <array>

namespace estaminet::evening {
namespace {

using Json = nlohmann::json;

Json roundJson(const Round& round)
{
    Json json = Json::object();
    if (round.winners)
        json["winners"] = indexOf(*round.winners);
    if (round.points)
        json["points"] = *round.points;
    if (round.allTricks)
        json["all_tricks"] = true;
    return json;
}

Json tableJson(const Table& table, const RuleValues& eveningRules)
{
    const ScoreSheet& sheet = table.sheet;
    Json json{{"seats", table.seats}, {"dealer", indexOf(sheet.firstDealer)}, {"rounds", Json::array()}};
    for (const Round& round : sheet.rounds)
        json["rounds"].push_back(roundJson(round));
    if (sheet.rules != eveningRules)
        json["rules"] = rulesJson(sheet.rules);
    if (sheet.handedIn)
        json["result"] = sheet.handedIn->values;
    if (sheet.penalty != Score{})
        json["penalty"] = sheet.penalty.values;
    if (sheet.written)
        json["written"] = toString(*sheet.written);
    if (sheet.isThrownAway)
        json["thrown_away"] = true;
    return json;
}

/// Lays the outer levels out for people to read, and keeps each person and each table on one line.
std::string laidOut(const Json& json, std::size_t depth)
{
    const bool isList = json.is_array() && !json.empty() && json.front().is_object();
    if (!isList && depth > 0 && !json.contains("tables"))
        return json.dump(-1, ' ', false, Json::error_handler_t::replace);
    std::string text(isList ? "[" : "{");
    for (const auto& item : json.items()) {
        text.append(text.size() > 1 ? ",\n" : "\n").append(depth + 1, ' ');
        text += isList ? "" : '"' + item.key() + "\": ";
        text += laidOut(item.value(), depth + 1);
    }
    return text.append("\n").append(depth, ' ').append(isList ? "]" : "}");
}

} // namespace

Json jsonOf(const Evening& evening)
{
    constexpr std::array partners{"drawn", "fixed", "chosen"};
    Json json{{"format", eveningFormat},
              {"game", evening.scoring->game},
              {"title", evening.title},
              {"partners", partners.at(static_cast<std::size_t>(evening.partners))},
              {"rules", rulesJson(evening.rules)},
              {"seed", std::to_string(static_cast<std::uint64_t>(evening.seed))},
              {"people", Json::array()},
              {"games", Json::array()}};
    if (evening.date)
        json["date"] = toString(*evening.date);
    if (evening.deals)
        json["deals"] = *evening.deals;
    for (const Guest& guest : evening.people) {
        json["people"].push_back(Json{{"name", guest.name}});
        if (guest.isAway)
            json["people"].back()["away"] = true;
    }
    for (const EveningGame& game : evening.games) {
        Json& added = json["games"].emplace_back(Json{{"tables", Json::array()}});
        for (const Table& table : game.tables)
            added["tables"].push_back(tableJson(table, evening.rules));
        if (!game.out.empty())
            added["out"] = game.out;
    }
    return json;
}

std::string writeEvening(const Evening& evening)
{
    return laidOut(jsonOf(evening), 0) + '\n';
}

} // namespace estaminet::evening
