#pragma once

#include "core/troeven/players/card_player.h"

namespace estaminet::troeven {

/// Tries each card in imagined deals that fit the trump call, and plays them out by rules of thumb.
class Regular final : public CardPlayer {
    Card chooseCard(const View& view, Random& random, const std::stop_token& stop) override;
};

} // namespace estaminet::troeven
