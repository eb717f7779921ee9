#pragma once

#include "core/cards/card_set.h"
#include "core/game/viewpoint.h"

#include <vector>

namespace estaminet::ui {

using estaminet::Viewpoint;

/// What can be seen from a viewpoint. Scenes are made from this and never from a state.
template <class View>
struct VisibleCards {
    View view;                  ///< It holds no cards while the hands are covered.
    std::vector<CardSet> hands; ///< By seat; empty where a hand is hidden.
};

} // namespace estaminet::ui
