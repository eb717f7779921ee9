#pragma once

#include "core/troeven/players/card_player.h"
#include "core/troeven/players/common_sense.h"
#include "core/troeven/players/rules_of_thumb.h"

namespace estaminet::troeven {

/// Plays by rules of thumb, at once and without chance.
class Novice final : public CardPlayer {
    Card chooseCard(const View& view, Random& /*random*/, const std::stop_token& /*stop*/) override
    {
        const Position position = Position::of(view.table);
        return cardByHabit(sensibleCards(position, view.hand), position, view.hand);
    }
};

} // namespace estaminet::troeven
