#pragma once

#include "core/game/game_list.h"
#include "core/troeven/coach/leaks.h"
#include "core/troeven/customs.h"
#include "core/truc/coach/leaks.h"
#include "core/truc/customs.h"

namespace estaminet {

/// The one list of games in the core.
using Games = GameList<truc::Rules, troeven::Rules>;

template <class Visitor>
void forEachGame(Visitor visit)
{
    Games::forEach(visit);
}

template <class Visitor>
auto withGame(std::string_view name, Visitor visit)
{
    return Games::with(name, visit);
}

inline RecordError unknownGame(std::string_view name)
{
    return Games::unknown(name);
}

} // namespace estaminet
