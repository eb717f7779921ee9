#include "core/game/record_json.h"

#include "core/base/words.h"
#include "core/game/record_text.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace estaminet {
namespace {

using Json = nlohmann::json;

/// Counts brackets before anything is built, so that a text past a limit costs one pass and no memory.
std::optional<RecordError> checkOutline(std::string_view text, int wrapping)
{
    int depth = -wrapping;
    bool inString = false;
    std::size_t recordStart = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (depth > 0 && at - recordStart >= maxRecordBytes)
            return flawed(Flaw::TooManyBytes);
        if (inString) {
            at += c == '\\' ? 1 : 0;
            inString = c != '"';
        } else if (c == '"') {
            inString = true;
        } else if (c == '{' || c == '[') {
            recordStart = depth == 0 ? at : recordStart;
            if (++depth > maxRecordDepth)
                return flawed(Flaw::TooDeep);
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

/// The number of the first line that is not UTF-8, or 0.
int firstForeignLine(std::string_view text)
{
    for (int line = 1; !text.empty(); ++line) {
        const Json words(text.substr(0, text.find('\n')));
        if (dump(words) != words.dump(-1, ' ', false, Json::error_handler_t::ignore))
            return line;
        text.remove_prefix(std::min(text.size() - 1, text.find('\n')) + 1);
    }
    return 0;
}

/// In place of the parser's own words, `said`, which are for programmers. It gave up after `read` bytes.
RecordError syntaxError(std::string_view text, std::size_t read, std::string_view said)
{
    if (read > text.size())
        return flawed(text.find_first_of("[{") == std::string_view::npos ? Flaw::NoRecord : Flaw::CutOff);
    if (const int line = firstForeignLine(text))
        return flawed(Flaw::NotUtf8, {}, line);
    const auto lineAt = [text](std::size_t at) {
        return static_cast<int>(std::ranges::count(text.substr(0, at), '\n')) + 1;
    };
    const std::size_t last = read - 1;
    const std::size_t before = text.substr(0, last).find_last_not_of(" \t\r\n");
    const bool closes = text[last] == ']' || text[last] == '}';
    if (closes && before != std::string_view::npos && text[before] == ',')
        return flawed(Flaw::ExtraComma, {}, lineAt(before));
    if (!closes &&
        (said.ends_with("expected '}'") || said.ends_with("expected ']'") || said.ends_with("expected ':'")))
        return flawed(Flaw::MissingComma, {}, lineAt(last));
    constexpr std::string_view signs = "[]{},: \t\r\n";
    const std::size_t start = said.find("unexpected '") == std::string_view::npos
                                  ? text.substr(0, last).find_last_of(signs) + 1
                                  : last;
    const std::size_t end = std::max(text.find_first_of(signs, last), start + 1);
    return flawed(Flaw::StrayText, std::string(text.substr(start, end - start)), lineAt(start));
}

Result<Json, RecordError> parseMailed(std::string_view text, CurlyMarks curly)
{
    const Unwrapped unwrapped = unwrapJson(text, curly);
    auto json = parseWithinLimits(unwrapped.json, 0);
    if (json && unwrapped.overlooked)
        return *unwrapped.overlooked;
    return json;
}

/// A key in another case counts too. For an optional key it must then hold the right `type`, since it may be
/// another program's.
const Json& member(const Json& object, std::string_view key, std::optional<Json::value_t> type = {})
{
    static const Json absent;
    if (const auto found = object.find(key); found != object.end())
        return *found;
    for (auto each = object.begin(); each != object.end(); ++each) {
        if (plainSpelling(each.key()) == key && each->type() == type.value_or(each->type()))
            return *each;
    }
    return absent;
}

RecordError inRound(RecordError error, int round, int action = 0)
{
    error.round = round;
    error.action = action;
    return error;
}

RecordError badField(const std::string& key, const Json& found, const std::string& wanted, int round = 0)
{
    if (!found.is_null())
        return inRound(wrongValue(key, "must be " + wanted), round);
    RecordError error = flawed(Flaw::MissingKey, key);
    error.cause += ": it must be " + wanted;
    return inRound(error, round);
}

/// For a part of a list, which has no key of its own.
RecordError badItem(const std::string& listKey, const std::string& cause, int round, int action = 0)
{
    return {Fault::BadField, cause, round, action, Flaw::WrongValue, listKey};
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
    for (const auto& [key, value] : json.items()) {
        const std::string name = plainSpelling(key);
        if (rules.contains(name))
            return badField("rules", json, "an object with each rule once");
        if (value.is_boolean()) {
            rules[name] = value.get<bool>();
        } else if (value.is_string()) {
            rules[name] = plainSpelling(value.get_ref<const std::string&>());
        } else if (const auto number = wholeNumber(value, INT32_MAX)) {
            rules[name] = *number;
        } else {
            RecordError error = flawed(Flaw::WrongRuleValue, name);
            error.cause += " cannot be " + excerpt(dump(value));
            return error;
        }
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

Flaw flawOf(PackError::Kind kind)
{
    switch (kind) {
    case PackError::Kind::NotACard: return Flaw::NotACard;
    case PackError::Kind::RepeatedCard: return Flaw::RepeatedCard;
    case PackError::Kind::MissingCard: break;
    }
    return Flaw::MissingCard;
}

Result<std::vector<CardSet>, RecordError> readHands(const std::string& key, const Json& json)
{
    if (!json.is_array() || json.empty() || !std::ranges::all_of(json, &Json::is_string))
        return badField(key, json, "a list with a string of cards for each seat");
    std::vector<CardSet> hands;
    CardSet seen;
    for (const Json& text : json) {
        CardSet& hand = hands.emplace_back();
        for (const std::string_view word : splitWords(text.get_ref<const std::string&>())) {
            const auto card = parseCard(word);
            if (!card)
                return flawed(Flaw::NotACardInHand, std::string(word));
            if (seen.contains(*card))
                return flawed(Flaw::CardDealtTwice, toString(*card));
            seen.insert(*card);
            hand.insert(*card);
        }
    }
    return hands;
}

/// A round without its actions.
Result<RoundRecord, RecordError> readDeal(const Json& json, bool isLast)
{
    const Json& packText = member(json, "pack");
    const Json& handsJson = member(json, "hands");
    if (handsJson.is_null()) {
        if (!packText.is_string())
            return badField("pack", packText, "a string of 32 cards");
        const auto pack = Pack::parse(packText.get_ref<const std::string&>());
        if (!pack)
            return flawed(flawOf(pack.error().kind), pack.error().word);
        return RoundRecord{*pack, {}};
    }
    if (!packText.is_null())
        return wrongValue("hands", R"(must stand in place of "pack", not beside it)");
    if (!isLast)
        return flawed(Flaw::CardsUnknown);
    const auto hands = readHands("hands", handsJson);
    if (!hands)
        return hands.error();
    const Json& firstJson = member(json, "first");
    const auto first = firstJson.is_null() ? std::vector<CardSet>() : readHands("first", firstJson);
    if (!first)
        return first.error();
    return RoundRecord{{}, {}, *hands, *first};
}

Result<RoundRecord, RecordError> readRound(const Json& json, int number, bool isLast)
{
    if (!json.is_object())
        return badItem("rounds", "a round must be an object", number);
    auto round = readDeal(json, isLast);
    if (!round)
        return inRound(round.error(), number);

    const Json& actions = member(json, "actions");
    if (!actions.is_array())
        return badField("actions", actions, "a list of strings", number);
    for (const Json& action : actions) {
        if (!action.is_string())
            return badItem("actions", "an action must be a string", number,
                           static_cast<int>(round->actions.size()) + 1);
        round->actions.push_back(action.get<std::string>());
    }
    return round;
}

Result<std::vector<RoundRecord>, RecordError> readRounds(const Json& json)
{
    if (!json.is_array())
        return badField("rounds", json, "a list");
    if (json.size() > maxRecordRounds)
        return flawed(Flaw::TooManyRounds);
    std::vector<RoundRecord> rounds;
    for (const Json& each : json) {
        auto round = readRound(each, static_cast<int>(rounds.size()) + 1, rounds.size() + 1 == json.size());
        if (!round)
            return round.error();
        rounds.push_back(std::move(*round));
    }
    return rounds;
}

std::string dealOf(const RoundRecord& round)
{
    const auto listed = [](const std::vector<CardSet>& hands) {
        Json texts;
        for (const CardSet hand : hands) {
            std::string text;
            for (const Card card : hand)
                text.append(text.empty() ? "" : " ").append(toString(card));
            texts.push_back(text);
        }
        return dump(texts);
    };
    if (round.hands.empty())
        return "\"pack\": " + dump(toString(round.pack));
    return "\"hands\": " + listed(round.hands) +
           (round.first.empty() ? "" : ", \"first\": " + listed(round.first));
}

} // namespace

Result<Json, RecordError> parseWithinLimits(std::string_view text, int wrapping)
{
    if (auto error = checkOutline(text, wrapping))
        return *error;
    try {
        return Json::parse(text);
    } catch (const Json::parse_error& error) {
        return syntaxError(text, error.byte, error.what());
    } catch (const Json::out_of_range& error) {
        // A number too large for a double. The library quotes it, and does not say where it is.
        const std::string_view what = error.what();
        const std::string_view number =
            what.substr(what.find('\'') + 1, what.rfind('\'') - what.find('\'') - 1);
        return syntaxError(text, text.find(number) + number.size(), {});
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

    const Json& rulesJson = member(json, "rules", Json::value_t::object);
    auto rules = readRules(rulesJson);
    if (!rules)
        return rules.error();
    record.rules = std::move(*rules);

    const auto dealer = wholeNumber(member(json, "dealer"), UINT8_MAX);
    if (!dealer)
        return badField("dealer", member(json, "dealer"), "the number of a seat");
    record.dealer = seatAt(*dealer);

    const Json& score = member(json, "score", Json::value_t::array);
    if (!score.is_null()) {
        record.score = readScore(score);
        if (!record.score)
            return badField("score", score, "a list of two whole numbers, neither below 0");
    }

    auto rounds = readRounds(member(json, "rounds"));
    if (!rounds)
        return rounds.error();
    record.rounds = std::move(*rounds);

    const std::array read{&member(json, "format"), &game,  &rulesJson,
                          &member(json, "dealer"), &score, &member(json, "rounds")};
    for (const auto& [key, value] : json.items()) {
        if (std::ranges::count(read, &value) == 0)
            record.extras[key] = dump(value);
    }
    return record;
}

Result<Record, RecordError> readRecord(std::string_view text)
{
    if (text.size() > maxRecordBytes)
        return flawed(Flaw::TooManyBytes);
    // Curly marks inside straight ones are part of a name, unless the text makes no sense that way.
    const auto json = parseMailed(text, CurlyMarks::AfterCurly);
    if (json)
        return recordFromJson(*json);
    const auto mixed = parseMailed(text, CurlyMarks::Always);
    return mixed ? recordFromJson(*mixed) : json.error();
}

Json rulesJson(const RuleValues& rules)
{
    Json json = Json::object();
    for (const auto& [name, value] : rules)
        json[name] = std::visit([](const auto& plain) { return Json(plain); }, value);
    return json;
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
    if (!record.rules.empty())
        writeKey("rules", dump(rulesJson(record.rules)));
    writeKey("dealer", dump(indexOf(record.dealer)));
    if (record.score)
        writeKey("score", dump(record.score->values));
    for (const auto& [key, value] : record.extras)
        writeKey(key, value);

    text += "  \"rounds\": [";
    for (const RoundRecord& round : record.rounds) {
        text.append(&round == record.rounds.data() ? "\n" : ",\n");
        text.append("    {").append(dealOf(round));
        text.append(", \"actions\": ").append(dump(round.actions)).append("}");
    }
    return text + "\n  ]\n}\n";
}

} // namespace estaminet
