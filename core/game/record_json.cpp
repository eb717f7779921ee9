#include "core/game/record_json.h"

#include "core/base/words.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace estaminet {
namespace {

using Json = nlohmann::json;

constexpr std::array<std::string_view, 6> ownKeys{"format", "game", "rules", "dealer", "score", "rounds"};

RecordError tooManyBytes()
{
    return {Fault::TooLarge, "the record is larger than 1 MiB"};
}

/// Counts brackets before anything is built, so that a text past a limit costs one pass and no memory.
std::optional<RecordError> checkOutline(std::string_view text, int wrapping)
{
    int depth = -wrapping;
    bool inString = false;
    std::size_t recordStart = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (depth > 0 && at - recordStart >= maxRecordBytes)
            return tooManyBytes();
        if (inString) {
            at += c == '\\' ? 1 : 0;
            inString = c != '"';
        } else if (c == '"') {
            inString = true;
        } else if (c == '{' || c == '[') {
            recordStart = depth == 0 ? at : recordStart;
            if (++depth > maxRecordDepth)
                return RecordError{Fault::TooLarge, "the record is nested deeper than 32"};
        } else if (c == '}' || c == ']') {
            --depth;
        }
    }
    return std::nullopt;
}

std::string dump(const Json& json)
{
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

const Json& member(const Json& object, std::string_view key)
{
    static const Json absent;
    const auto found = object.find(key);
    return found == object.end() ? absent : *found;
}

RecordError badField(std::string_view key, const Json& found, const std::string& wanted, int round = 0)
{
    return {Fault::BadField,
            excerpt(key) + (found.is_null() ? " is missing: it must be " : " must be ") + wanted, round};
}

std::optional<int> wholeNumber(const Json& json, int highest)
{
    if (!json.is_number_unsigned() || json.get<std::uint64_t>() > static_cast<std::uint64_t>(highest))
        return std::nullopt;
    return json.get<int>();
}

std::optional<RecordError> checkFormat(const Json& json)
{
    if (!json.is_number_unsigned() || json == 0)
        return badField("format", json, "the number 1");
    if (json != recordFormat)
        return RecordError{Fault::NewerFormat,
                           "format " + dump(json) + " is newer than this program's format 1"};
    return std::nullopt;
}

Result<RuleValues, RecordError> readRules(const Json& json)
{
    if (!json.is_null() && !json.is_object())
        return badField("rules", json, "an object");
    RuleValues rules;
    for (const auto& [name, value] : json.items()) {
        if (value.is_boolean())
            rules[name] = value.get<bool>();
        else if (value.is_string())
            rules[name] = plainSpelling(value.get_ref<const std::string&>());
        else if (const auto number = wholeNumber(value, INT32_MAX))
            rules[name] = *number;
        else
            return RecordError{Fault::BadRule,
                               "house rule " + excerpt(name) + " cannot be " + excerpt(dump(value))};
    }
    return rules;
}

std::optional<Score> readScore(const Json& json)
{
    if (!json.is_array() || json.size() != 2)
        return std::nullopt;
    const auto first = wholeNumber(json[0], INT32_MAX);
    const auto second = wholeNumber(json[1], INT32_MAX);
    if (!first || !second)
        return std::nullopt;
    return Score{*first, *second};
}

std::string describe(const PackError& error)
{
    switch (error.kind) {
    case PackError::Kind::NotACard: return "the pack holds " + excerpt(error.word) + ", which is not a card";
    case PackError::Kind::RepeatedCard: return "the pack holds " + error.word + " twice";
    case PackError::Kind::MissingCard: break;
    }
    return "the pack must hold all 32 cards, and lacks " + error.word;
}

Result<RoundRecord, RecordError> readRound(const Json& json, int number)
{
    if (!json.is_object())
        return RecordError{Fault::BadField, "a round must be an object", number};
    const Json& packText = member(json, "pack");
    if (!packText.is_string())
        return badField("pack", packText, "a string of 32 cards", number);
    const auto pack = Pack::parse(packText.get_ref<const std::string&>());
    if (!pack)
        return RecordError{Fault::BadPack, describe(pack.error()), number};

    const Json& actions = member(json, "actions");
    if (!actions.is_array())
        return badField("actions", actions, "a list of strings", number);
    RoundRecord round{*pack, {}};
    round.actions.reserve(actions.size());
    for (const Json& action : actions) {
        if (!action.is_string())
            return RecordError{Fault::BadField, "an action must be a string", number,
                               static_cast<int>(round.actions.size()) + 1};
        round.actions.push_back(action.get<std::string>());
    }
    return round;
}

Result<std::vector<RoundRecord>, RecordError> readRounds(const Json& json)
{
    if (!json.is_array())
        return badField("rounds", json, "a list");
    if (json.size() > maxRecordRounds)
        return RecordError{Fault::TooLarge, "the record is longer than 2000 rounds"};
    std::vector<RoundRecord> rounds;
    for (const Json& each : json) {
        auto round = readRound(each, static_cast<int>(rounds.size()) + 1);
        if (!round)
            return round.error();
        rounds.push_back(std::move(*round));
    }
    return rounds;
}

} // namespace

Result<Json, RecordError> parseWithinLimits(std::string_view text, int wrapping)
{
    if (auto error = checkOutline(text, wrapping))
        return *error;
    try {
        return Json::parse(text);
    } catch (const Json::exception& error) {
        // Drop the library's "[json.exception...]" label, and the end of any long text that it quotes.
        const std::string_view what = error.what();
        return RecordError{Fault::NotJson,
                           "not valid JSON:" + std::string(what.substr(what.find(']') + 1, 200))};
    }
}

Result<Record, RecordError> recordFromJson(const Json& json)
{
    if (!json.is_object())
        return RecordError{Fault::BadField, "a record must be a JSON object"};
    if (auto error = checkFormat(member(json, "format")))
        return *error;

    Record record;
    const Json& game = member(json, "game");
    if (!game.is_string())
        return badField("game", game, "the name of a game");
    record.game = plainSpelling(game.get_ref<const std::string&>());

    auto rules = readRules(member(json, "rules"));
    if (!rules)
        return rules.error();
    record.rules = std::move(*rules);

    const auto dealer = wholeNumber(member(json, "dealer"), UINT8_MAX);
    if (!dealer)
        return badField("dealer", member(json, "dealer"), "the number of a seat");
    record.dealer = seatAt(*dealer);

    if (const Json& score = member(json, "score"); !score.is_null()) {
        record.score = readScore(score);
        if (!record.score)
            return badField("score", score, "a list of two whole numbers, neither below 0");
    }

    auto rounds = readRounds(member(json, "rounds"));
    if (!rounds)
        return rounds.error();
    record.rounds = std::move(*rounds);

    for (const auto& [key, value] : json.items()) {
        if (std::ranges::find(ownKeys, key) == ownKeys.end())
            record.extras[key] = dump(value);
    }
    return record;
}

Result<Record, RecordError> readRecord(std::string_view text)
{
    if (text.size() > maxRecordBytes)
        return tooManyBytes();
    const auto json = parseWithinLimits(text, 0);
    if (!json)
        return json.error();
    return recordFromJson(*json);
}

// Laid out by hand, a round to a line, because people read, edit and mail these files.
std::string writeRecord(const Record& record)
{
    std::string text = "{\n";
    const auto writeKey = [&text](const std::string& key, const std::string& value) {
        text.append("  ").append(dump(key)).append(": ").append(value).append(",\n");
    };
    writeKey("format", dump(recordFormat));
    writeKey("game", dump(record.game));
    Json rules = Json::object();
    for (const auto& rule : record.rules)
        rules[rule.first] = std::visit([](const auto& value) { return Json(value); }, rule.second);
    if (!rules.empty())
        writeKey("rules", dump(rules));
    writeKey("dealer", dump(indexOf(record.dealer)));
    if (record.score)
        writeKey("score", dump(record.score->values));
    for (const auto& [key, value] : record.extras)
        writeKey(key, value);

    text += "  \"rounds\": [";
    for (const RoundRecord& round : record.rounds) {
        text.append(&round == record.rounds.data() ? "\n" : ",\n");
        text.append("    {\"pack\": ").append(dump(toString(round.pack)));
        text.append(", \"actions\": ").append(dump(round.actions)).append("}");
    }
    return text + "\n  ]\n}\n";
}

} // namespace estaminet
