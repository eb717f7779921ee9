#include "core/base/words.h"
#include "core/evening/evening_file.h"
#include "core/evening/pad.h"
#include "core/game/json_field.h"
#include "core/people/person.h"

#include <algorithm>

namespace estaminet::evening {
namespace {

using Cause = StoredError::Cause;

/// Adds the place, from 1, to the error of whatever fails at it.
void forEachNumbered(const std::vector<Field>& items, int StoredError::* place, auto read)
{
    for (int at = 0; at < std::ssize(items); ++at) {
        try {
            read(items[at]);
        } catch (Unreadable& unreadable) {
            unreadable.error.*place = at + 1;
            throw;
        }
    }
}

RuleValues rulesFrom(const Field& field, const Scoring& scoring, const RuleValues& otherwise = {})
{
    if (!field)
        return otherwise;
    field.require(field.json.is_object());
    RuleValues rules;
    for (const auto& item : field.json.items()) {
        const Field value{item.value(), field.key};
        const RuleValue chosen = value.json.is_boolean()  ? RuleValue(value.flag())
                                 : value.json.is_number() ? RuleValue(value.number(0, highestScore))
                                                          : RuleValue(plainSpelling(value.text()));
        field.require(rules.emplace(plainSpelling(item.key()), chosen).second);
    }
    field.require(!checkRules(rules, scoring.houseRules));
    return rules;
}

Round roundFrom(const Field& field, const Scoring& scoring)
{
    field.allowOnly({"winners", "points", "all_tricks"});
    Round round{.allTricks = field["all_tricks"].flag()};
    if (const Field winners = field["winners"])
        round.winners = static_cast<Side>(winners.number(0, 1));
    if (const Field points = field["points"])
        round.points = points.number(0, highestScore);
    field.require(scoring.isPossible(round), Cause::ImpossibleRound);
    return round;
}

/// What sheets have had since the first format.
ScoreSheet sheetFrom(const Field& field, const Scoring& scoring, const RuleValues& eveningRules)
{
    ScoreSheet sheet{rulesFrom(field["rules"], scoring, eveningRules),
                     seatAt(field["dealer"].number(0, scoring.seatCount - 1))};
    const std::vector<Field> rounds = field["rounds"].list();
    field.require(std::ssize(rounds) <= mostRounds, Cause::TooManyRounds);
    forEachNumbered(rounds, &StoredError::round,
                    [&](const Field& round) { sheet.rounds.push_back(roundFrom(round, scoring)); });
    if (const Field written = field["written"])
        sheet.written = written.time();
    return sheet;
}

/// Formats 1 and 2: the latest sheet, with the earlier ones in a list.
Evening earlyPadFrom(const Field& root, const Scoring& scoring)
{
    std::vector<Field> fields = root["earlier"].listIfAny();
    fields.push_back(root);
    std::vector<NamedSheet> sheets;
    forEachNumbered(fields, &StoredError::game, [&](const Field& field) {
        std::set<std::string_view> keys{"names", "rules", "dealer", "rounds", "written"};
        if (&field == &fields.back())
            keys.insert({"format", "earlier"});
        field.allowOnly(keys);
        NamedSheet named{field["names"].texts()};
        field["names"].require(std::ssize(named.names) == scoring.seatCount);
        named.sheet = sheetFrom(field, scoring, {});
        sheets.push_back(named);
    });
    return padOf(scoring, sheets);
}

/// `placed` holds those who have a place in this game already.
std::vector<Who> peopleFrom(const Field& field, const Evening& evening, std::set<Who>& placed)
{
    std::vector<Who> people;
    for (const Field& who : field.listIfAny()) {
        people.push_back(who.number(0, static_cast<int>(evening.people.size()) - 1));
        field.require(placed.insert(people.back()).second);
    }
    const auto hasPartner = [&](Who who) { return std::ranges::count(people, who ^ 1) > 0; };
    field.require(evening.partners != Partners::Fixed || std::ranges::all_of(people, hasPartner));
    return people;
}

Table tableFrom(const Field& field, const Evening& evening, std::set<Who>& placed)
{
    field.allowOnly({"seats", "rules", "dealer", "rounds", "result", "penalty", "written", "thrown_away"});
    Table table{peopleFrom(field["seats"], evening, placed),
                sheetFrom(field, *evening.scoring, evening.rules)};
    field["seats"].require(std::ssize(table.seats) == evening.scoring->seatCount &&
                           (evening.partners != Partners::Fixed || table.seats[0] / 2 == table.seats[2] / 2));
    if (const Field result = field["result"]) {
        table.sheet.handedIn = result.score(highestScore);
        result.require(isFinalScore(evening, *table.sheet.handedIn));
    }
    if (const Field penalty = field["penalty"])
        table.sheet.penalty = penalty.score(highestScore);
    table.sheet.isThrownAway = field["thrown_away"].flag();
    return table;
}

EveningGame gameFrom(const Field& field, const Evening& evening)
{
    field.allowOnly({"tables", "out"});
    std::set<Who> placed;
    EveningGame game{.out = peopleFrom(field["out"], evening, placed)};
    forEachNumbered(field["tables"].list(), &StoredError::table,
                    [&](const Field& table) { game.tables.push_back(tableFrom(table, evening, placed)); });
    field["tables"].require(evening.isPad() ? game.tables.size() == 1 && game.out.empty()
                                            : !game.tables.empty());
    return game;
}

Evening eveningFrom(const Field& root, std::span<const Scoring* const> games)
{
    root.allowOnly(
        {"format", "game", "title", "date", "partners", "rules", "deals", "seed", "people", "games"});
    const auto scoring = std::ranges::find(games, plainSpelling(root["game"].text()), &Scoring::game);
    root["game"].require(scoring != games.end());
    Evening evening{.scoring = *scoring,
                    .title = root["title"] ? cleanName(root["title"].text()) : "",
                    .rules = rulesFrom(root["rules"], **scoring),
                    .seed = Seed{root["seed"] ? root["seed"].digits() : 0}};
    if (const Field date = root["date"])
        evening.date = std::chrono::floor<std::chrono::days>(date.time());
    if (const Field deals = root["deals"])
        evening.deals = deals.number(1, mostDeals);
    const std::string partners = plainSpelling(root["partners"].text());
    if (partners == "fixed" && evening.scoring->hasPartners())
        evening.partners = Partners::Fixed;
    else if (partners == "chosen")
        evening.partners = Partners::Chosen;
    else
        root["partners"].require(partners == "drawn");

    for (const Field& guest : root["people"].list()) {
        guest.allowOnly({"name", "away"});
        evening.people.push_back({cleanName(guest["name"].text()), guest["away"].flag()});
    }
    const auto people = std::ssize(evening.people);
    root["people"].require(evening.isPad() || (people <= mostPeople && people % evening.entrantSize() == 0));
    const std::vector<Field> listed = root["games"].list();
    root["games"].require(evening.isPad() ? !listed.empty() : std::ssize(listed) <= mostGames);
    forEachNumbered(listed, &StoredError::game,
                    [&](const Field& game) { evening.games.push_back(gameFrom(game, evening)); });
    return evening;
}

} // namespace

Evening eveningIn(const Field& root, std::span<const Scoring* const> games)
{
    return root.format(eveningFormat) == eveningFormat ? eveningFrom(root, games)
                                                       : earlyPadFrom(root, *games.front());
}

Result<Evening, StoredError> readEvening(std::string_view text, std::span<const Scoring* const> games)
{
    return readFields(text, [games](const Field& root) { return eveningIn(root, games); });
}

} // namespace estaminet::evening
