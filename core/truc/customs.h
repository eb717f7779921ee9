#pragma once

#include "core/game/customs.h"
#include "core/regulars/format.h"
#include "core/truc/sheet_scoring.h"
#include "core/truc/truc.h"

namespace estaminet::truc {

inline Customs customsOf(Rules)
{
    return {.usualRules = {{"refused_remainder", "game"}},
            .dailyDigit = 1,
            .dailyScore = {{7, 7}},
            .choicesInGame = 12};
}

/// Who takes a risk of their own choosing with this event.
inline std::optional<Seat> venturerOf(const Event& event)
{
    const auto* const asked = std::get_if<Asked>(&event);
    return asked && asked->request != Request::Redeal ? std::optional(asked->seat) : std::nullopt;
}

inline std::optional<Side> winnersOf(const Outcome& outcome)
{
    return outcome.winner ? std::optional(sideOf(*outcome.winner)) : std::nullopt;
}

inline regulars::EveningSize eveningSizeOf(Rules)
{
    return {.tables = 4, .games = 5, .start = {{4, 4}}};
}

} // namespace estaminet::truc
