#include "core/game/json_field.h"

#include "core/base/words.h"
#include "core/game/game_number.h"

#include <limits>

namespace estaminet {

void Field::require(bool holds, StoredError::Cause cause) const
{
    if (!holds)
        throw Unreadable({cause, key});
}

int Field::number(int least, int most) const
{
    require(json.is_number());
    const auto value = json.get<double>();
    require(value >= least && value <= most && value == static_cast<int>(value));
    return static_cast<int>(value);
}

std::uint64_t Field::digits() const
{
    return required(GameNumber::parse(text())).value();
}

bool Field::boolean() const
{
    require(json.is_boolean());
    return json.get<bool>();
}

std::string Field::text() const
{
    require(json.is_string());
    return json.get<std::string>();
}

std::vector<std::string> Field::texts() const
{
    std::vector<std::string> words;
    std::ranges::transform(list(), std::back_inserter(words), &Field::text);
    return words;
}

Time Field::time() const
{
    const Time instant = required(parseTime(text()));
    // An offset may lead out of the years that can be written.
    require(parseTime(toString(instant)) == instant);
    return instant;
}

Score Field::score(int highest) const
{
    const std::vector<Field> sides = list(2);
    return {{sides[0].number(0, highest), sides[1].number(0, highest)}};
}

std::vector<Field> Field::list(std::optional<std::size_t> size) const
{
    require(json.is_array(), StoredError::Cause::NotAList);
    require(json.size() == size.value_or(json.size()));
    std::vector<Field> items;
    for (const nlohmann::json& item : json)
        items.push_back({item, key});
    return items;
}

Field Field::operator[](const std::string& name) const
{
    static const nlohmann::json absent;
    require(json.is_object());
    for (const auto& item : json.items()) {
        if (plainSpelling(item.key()) == name)
            return {item.value(), name};
    }
    return {absent, name};
}

void Field::allowOnly(std::set<std::string_view> names) const
{
    require(json.is_object());
    for (const auto& item : json.items()) {
        if (names.erase(plainSpelling(item.key())) == 0)
            throw Unreadable({StoredError::Cause::UnknownKey, item.key()});
    }
}

int Field::format(int newest) const
{
    const Field named = (*this)["format"];
    const int version = named ? named.number(0, std::numeric_limits<int>::max()) : 1;
    require(version <= newest, StoredError::Cause::Newer);
    return version;
}

void Field::requireFormat(int only) const
{
    const Field named = (*this)["format"];
    named.require(named && format(only) == only);
}

} // namespace estaminet
