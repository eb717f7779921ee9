#pragma once

#include "core/base/words.h"
#include "core/troeven/troeven.h"
#include "core/truc/truc.h"

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace estaminet {

/// Calls `visit` with the rules of each game. This is the one list of games in the core.
template <class Visitor>
void forEachGame(Visitor visit)
{
    visit(truc::Rules{});
    visit(troeven::Rules{});
}

/// What `visit` returns for the rules of the game with that name, if there is one.
template <class Visitor>
auto withGame(std::string_view name, Visitor visit)
{
    std::optional<std::invoke_result_t<Visitor, truc::Rules>> result;
    forEachGame([&](auto rules) {
        if (name == decltype(rules)::name)
            result.emplace(visit(rules));
    });
    return result;
}

inline RecordError unknownGame(std::string_view name)
{
    std::string known;
    forEachGame([&](auto rules) { known.append(known.empty() ? "" : " or ").append(decltype(rules)::name); });
    return {Fault::BadField, "unknown game " + excerpt(name) + ": it must be " + known};
}

} // namespace estaminet
