#pragma once

#include "core/troeven/players/card_player.h"
#include "core/troeven/players/rules_of_thumb.h"

namespace estaminet::troeven {

/// Plays by rules of thumb, at once and without chance.
class Novice final : public CardPlayer {
    Card chooseCard(const View& view, Random& /*random*/, const std::stop_token& /*stop*/) override
    {
        return cardByRulesOfThumb(Position::of(view.table), view.hand);
    }
};

} // namespace estaminet::troeven
