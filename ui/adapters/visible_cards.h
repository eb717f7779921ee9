#pragma once

#include "core/cards/card_set.h"
#include "core/cards/seat.h"

#include <vector>

namespace estaminet::ui {

/// From which seat the table is seen, and whose cards show.
struct Viewpoint {
    enum class Hands { Covered, Own, Open };
    Seat seat{};
    Hands hands = Hands::Own;

    friend bool operator==(Viewpoint, Viewpoint) = default;
};

/// What can be seen from a viewpoint. Scenes are made from this and never from a state.
template <class View>
struct VisibleCards {
    View view;                  ///< It holds no cards while the hands are covered.
    std::vector<CardSet> hands; ///< By seat; empty where a hand is hidden.
};

} // namespace estaminet::ui
