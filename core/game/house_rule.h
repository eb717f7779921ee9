#pragma once

#include "core/game/record_error.h"

#include <map>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace estaminet {

using RuleValue = std::variant<bool, int, std::string>;
/// House rules by their names in the record. Those left out have their defaults.
using RuleValues = std::map<std::string, RuleValue>;

/// What a game offers for one house rule.
struct HouseRule {
    std::string name;
    std::vector<RuleValue> values; ///< The default comes first.
};

/// A value as a record spells it.
std::string spellingOf(const RuleValue& value);

/// Refuses a rule or a value that the game does not offer.
[[nodiscard]] std::optional<RecordError> checkRules(const RuleValues& chosen,
                                                    std::span<const HouseRule> offered);

bool isChosen(const RuleValues& chosen, const std::string& name, const RuleValue& value);

} // namespace estaminet
