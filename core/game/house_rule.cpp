#include "core/game/house_rule.h"

#include "core/base/match.h"
#include "core/base/words.h"

#include <algorithm>

namespace estaminet {

std::string spellingOf(const RuleValue& value)
{
    return match(
        value, [](bool flag) { return std::string(flag ? "true" : "false"); },
        [](int number) { return std::to_string(number); },
        [](const std::string& word) { return excerpt(word); });
}

std::optional<RecordError> checkRules(const RuleValues& chosen, std::span<const HouseRule> offered)
{
    for (const auto& [name, value] : chosen) {
        const auto rule = std::ranges::find(offered, name, &HouseRule::name);
        if (rule == offered.end())
            return flawed(Flaw::UnknownRule, name);
        if (std::ranges::count(rule->values, value) > 0)
            continue;
        std::string allowed;
        for (const RuleValue& each : rule->values)
            allowed.append(allowed.empty() ? "" : " or ").append(spellingOf(each));
        RecordError error = flawed(Flaw::WrongRuleValue, name);
        error.cause += " must be " + allowed + ", not " + spellingOf(value);
        return error;
    }
    return std::nullopt;
}

bool isChosen(const RuleValues& chosen, const std::string& name, const RuleValue& value)
{
    const auto found = chosen.find(name);
    return found != chosen.end() && found->second == value;
}

} // namespace estaminet
