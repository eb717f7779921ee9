#pragma once

#include "ui/scene/scene.h"

namespace estaminet::ui {

/// The notes of the cards as badges that hide neither an index nor each other. They lie on the left of each
/// card, which is the part that shows in a hand.
std::vector<Badge> placeBadges(const std::vector<PlacedCard>& cards, const Metrics& metrics);

} // namespace estaminet::ui
