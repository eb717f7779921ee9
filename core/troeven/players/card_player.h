#pragma once

#include "core/troeven/troeven.h"

namespace estaminet::troeven {

/// A player that calls its longest suit and thinks only about cards, and only when it has a choice.
class CardPlayer : public Player {
public:
    Action choose(const View& view, Seed seed, const std::stop_token& stop) final;

private:
    virtual Card chooseCard(const View& view, Random& random, const std::stop_token& stop) = 0;
};

} // namespace estaminet::troeven
