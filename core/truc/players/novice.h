#pragma once

#include "core/truc/truc.h"

namespace estaminet::truc {

/// A sensible beginner: it counts its high cards and its tricks, and never bluffs.
class Novice final : public Player {
public:
    Action choose(const View& view, Seed seed, const std::stop_token& stop) override;
};

} // namespace estaminet::truc
