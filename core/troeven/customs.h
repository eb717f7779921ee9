#pragma once

#include "core/game/customs.h"
#include "core/regulars/format.h"
#include "core/troeven/sheet_scoring.h"
#include "core/troeven/troeven.h"

namespace estaminet::troeven {

inline Customs customsOf(Rules)
{
    return {.dailyDigit = 2, .dailyScore = {{2, 2}}, .choicesInGame = 30};
}

/// Who takes a risk of their own choosing with this event.
inline std::optional<Seat> venturerOf(const Event& event)
{
    const auto* const named = std::get_if<TrumpsNamed>(&event);
    return named ? std::optional(named->seat) : std::nullopt;
}

inline std::optional<Side> winnersOf(const Outcome& outcome)
{
    return outcome.winners;
}

inline regulars::EveningSize eveningSizeOf(Rules)
{
    return {.tables = 3, .games = 4, .start = {{2, 2}}};
}

} // namespace estaminet::troeven
