#include "core/base/words.h"
#include "core/game/json_field.h"
#include "core/saved/game_keys.h"
#include "core/saved/game_text.h"

namespace estaminet {
namespace {

using Json = nlohmann::json;

constexpr int highestCount = 9999;

/// With its keys in their plain spelling, and without those that are null.
Json plainObject(const Field& field)
{
    field.require(field.json.is_object());
    Json plain = Json::object();
    for (const auto& [key, value] : field.json.items()) {
        if (!value.is_null())
            plain[plainSpelling(key)] = value;
    }
    return plain;
}

auto ownKeyIn(const Record& record)
{
    const auto found = record.extras.find(game_keys::own);
    const auto plainKey = [](const auto& each) { return plainSpelling(each.first); };
    return found != record.extras.end() ? found : std::ranges::find(record.extras, game_keys::own, plainKey);
}

/// Runs a reader of one key, and names that key if its value is wrong.
std::optional<RecordError> reading(const std::string& key, const auto& read)
{
    try {
        read();
        return std::nullopt;
    } catch (const RecordError& error) {
        return error;
    } catch (const Unreadable&) {
        return wrongValue(key, "has a value that it cannot have");
    }
}

int characterIn(const Json& json)
{
    if (!json.is_number_unsigned() || json.get<std::uint64_t>() >= charactersPerLevel)
        throw wrongValue("character", "has a value that it cannot have");
    return json.get<int>();
}

SeatSetup seatIn(const Field& field, const GameType& type)
{
    SeatSetup seat;
    const Json player = plainObject(field);
    for (const auto& [key, value] : player.items()) {
        const std::string word = value.is_string() ? plainSpelling(value.get<std::string>()) : value.dump();
        const std::optional<Level> level = parseLevel(word);
        if (key == "name" && !value.is_string())
            throw wrongValue(key, "must be a string");
        if (key == "name")
            seat.name = cleanName(value.get<std::string>());
        else if (key == "character")
            seat.character = characterIn(value);
        else if (key != "level")
            throw flawed(Flaw::UnknownKey, key);
        else if (level && type.ratings.contains(*level))
            seat.level = level;
        else if (!word.empty() && word != "person" && word != "human")
            throw flawed(Flaw::UnknownLevel, word);
    }
    return seat;
}

void readPlayers(const Field& field, SavedGame& game)
{
    game.seats.clear();
    for (const Field& player : field.list(game.type->seatCount))
        game.seats.push_back(seatIn(player, *game.type));
}

void readNumber(const Field& field, SavedGame& game)
{
    game.number = field.required(
        GameNumber::parse(field.json.is_string() ? plainSpelling(field.text()) : field.json.dump()));
}

void readMatch(const Field& match, SavedGame& game)
{
    const int bestOf = match["best_of"].number(0, highestCount);
    match.require(plainObject(match).size() == 2 && std::ranges::count(MatchScore::lengths, bestOf) > 0);
    game.terms.match = {bestOf, match["wins"].score(bestOf / 2)};
}

void readPacks(const Field& field, SavedGame& game)
{
    for (const std::string& pack : field.texts())
        game.packs.push_back(field.required(Pack::parse(pack)));
}

void readAided(const Field& field, SavedGame& game)
{
    for (const Field& each : field.list()) {
        const auto at = [counts = each.list(4)](int place) { return counts[place].number(0, highestCount); };
        const Help::Stretch stretch{{at(0), at(1)}, {at(2), at(3)}};
        field.require(stretch.from < stretch.to);
        game.help.leaveOut(stretch);
    }
}

/// Like the moves to redo, these are dropped once an edit of the record has made nonsense of them.
void readTakenBack(const Field& field, SavedGame& game)
{
    for (const Field& each : field.list()) {
        const Help::TakenBack decision{each["round"].number(1, highestCount),
                                       each["score"].score(highestCount), each["actions"].texts()};
        field.require(!decision.actions.empty());
        if (!game.help.counts(decision.at()) && game.type->result(game.recordOf(decision)) &&
            std::ranges::count(game.help.takenBack, decision.at(), &Help::TakenBack::at) == 0)
            game.help.takenBack.push_back(decision);
    }
}

void readFirstEnding(const Field& ending, SavedGame& game)
{
    game.help.firstEnding = GameEnding{ending["score"].score(highestCount),
                                       bothSides[ending["winner"].number(0, 1)], ending["helped"].boolean()};
}

void readRedo(const Field& field, SavedGame& game)
{
    Record whole = game.record;
    const std::vector<Field> rounds = field.list();
    if (whole.rounds.size() + rounds.size() > maxRecordRounds || whole.rounds.empty())
        return;
    for (const Field& actions : rounds) {
        if (&actions != rounds.data())
            whole.rounds.push_back({game.packFor(endOf(whole).rounds)});
        std::ranges::copy(actions.texts(), std::back_inserter(whole.rounds.back().actions));
    }
    if (whole != game.record && game.type->result(whole))
        game.redo = whole;
}

/// Leaves the packs that the number does not deal: those that the record has, and after them any that an
/// undo took out of it.
void settlePacks(SavedGame& game)
{
    std::vector<Pack>& packs = game.packs;
    packs.resize(std::max(packs.size(), game.record.rounds.size()));
    std::ranges::transform(game.record.rounds, packs.begin(), &RoundRecord::pack);
    while (!packs.empty() && packs.back() == game.number.pack(static_cast<int>(packs.size()) - 1))
        packs.pop_back();
}

std::optional<RecordError> readOwnKeys(Json own, SavedGame& game)
{
    std::optional<RecordError> error;
    const auto take = [&](const std::string& key, const auto& read) {
        if (!error && own.contains(key))
            error = reading(key, [&] { read(Field{own.at(key), key}, game); });
        return own.erase(key) > 0;
    };
    take("players", readPlayers);
    take("number", readNumber);
    take("packs", readPacks);
    settlePacks(game);
    take("match", readMatch);
    take("strict", [](const Field& field, SavedGame& into) { into.terms.strict = field.flag(); });
    take("started", [](const Field& field, SavedGame& into) { into.started = field.time(); });
    take("daily",
         [](const Field& field, SavedGame& into) { into.daily = field.required(parseDay(field.text())); });
    take("evening", [](const Field& field, SavedGame& into) { into.evening = field.text(); });
    take("remark", [](const Field& field, SavedGame& into) { into.remark = field.text(); });
    for (const auto& mark : game_keys::helpMarks) {
        take(mark.first, [&mark](const Field& field, SavedGame& into) {
            if (field.flag())
                into.help.kinds.insert(mark.second);
        });
    }
    if (!take("aided", readAided)) {
        for (const Help::Stretch& stretch : game_keys::impliedStretches(game.help, game.record))
            game.help.leaveOut(stretch);
    }
    take("taken_back", readTakenBack);
    take("first_end", readFirstEnding);
    take("redo", readRedo);
    return error || own.empty() ? error : flawed(Flaw::UnknownKey, own.begin().key());
}

/// An action as the program spells it, so that a retyped record equals the stored one.
std::string respelled(const std::string& action)
{
    std::string spelled;
    for (const std::string_view word : splitWords(action)) {
        spelled += spelled.empty() ? "" : " ";
        if (const auto card = parseCard(word))
            spelled += toString(*card);
        else if (const auto suit = parseSuit(word))
            spelled += toString(*suit);
        else
            spelled += plainSpelling(word);
    }
    return spelled;
}

} // namespace

Result<SavedGame, GameError> savedGameFrom(Record record, GameNumber spare)
{
    const GameType* const type = findGameType(record.game);
    if (!type)
        return GameError{flawed(Flaw::UnknownGame, record.game)};
    if (const auto result = type->result(record); !result)
        return GameError{result.error(), type, record};
    for (RoundRecord& round : record.rounds)
        std::ranges::transform(round.actions, round.actions.begin(), respelled);

    Json own = Json::object();
    std::optional<RecordError> error;
    if (const auto found = ownKeyIn(record); found != record.extras.end()) {
        error = reading(game_keys::own, [&] {
            own = plainObject({Json::parse(found->second, nullptr, false), found->first});
        });
        record.extras.erase(found);
    }
    const Level usual = type->ratings.contains(Level::Regular) ? Level::Regular : type->levels.back();
    SavedGame game{type, std::move(record), Seating(type->seatCount, {{}, usual}), spare};
    game.seats.front().level.reset();
    if (!error)
        error = readOwnKeys(std::move(own), game);
    if (error)
        return GameError{*error, type};
    return game;
}

Result<SavedGame, GameError> readSavedGame(std::string_view text, GameNumber spare)
{
    auto record = readRecord(text);
    return record ? savedGameFrom(std::move(*record), spare) : GameError{record.error()};
}

Result<coach::Company, RecordError> companyIn(const Record& record)
{
    SavedGame game{findGameType(record.game)};
    const auto found = ownKeyIn(record);
    const auto error = reading("players", [&] {
        const Json own =
            game.type && found != record.extras.end() ? Json::parse(found->second, nullptr, false) : Json();
        if (const Field root{own, game_keys::own}; own.is_object() && root["players"])
            readPlayers(root["players"], game);
    });
    if (error)
        return *error;
    return game.company();
}

} // namespace estaminet
