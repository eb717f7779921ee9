#pragma once

#include "core/base/words.h"
#include "core/game/record_error.h"
#include "core/game/rules.h"

#include <type_traits>

namespace estaminet {

/// Some games, each by its rules. Listing a game that lacks a part is a compile error.
template <GameRules First, GameRules... Others>
struct GameList {
    template <GameRules Added>
    using And = GameList<First, Others..., Added>;

    /// Calls `visit` with the rules of each game.
    static void forEach(auto&& visit)
    {
        visit(First{});
        (visit(Others{}), ...);
    }

    /// What `visit` returns for the rules of the game with that name, if there is one.
    template <class Visitor>
    static auto with(std::string_view name, Visitor visit)
    {
        std::optional<std::invoke_result_t<Visitor, First>> result;
        forEach([&]<class Rules>(Rules rules) {
            if (name == Rules::name)
                result.emplace(visit(rules));
        });
        return result;
    }

    /// The error for a name that is none of theirs.
    static RecordError unknown(std::string_view name)
    {
        std::string known(First::name);
        (known.append(" or ").append(Others::name), ...);
        return {Fault::BadField, "unknown game " + excerpt(name) + ": it must be " + known};
    }
};

} // namespace estaminet
