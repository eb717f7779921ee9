#pragma once

#include "core/cards/seat.h"

namespace estaminet {

/// From which seat the table is seen, and whose cards show.
struct Viewpoint {
    enum class Hands { Covered, Own, Open };
    Seat seat{};
    Hands hands = Hands::Own;

    friend bool operator==(Viewpoint, Viewpoint) = default;
};

} // namespace estaminet
