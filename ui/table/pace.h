#pragma once

#include "ui/scene/scene.h"

namespace estaminet::ui {

enum class Speed { Slow, Normal, Fast, Instant };

struct Pace {
    qreal motion = 1; ///< Factors on a beat's times.
    qreal hold = 1;
    /// No hand answers a question this soon, so a press within it was meant for what came before.
    Millis reaction{200};
};

/// Instant takes the motion away, but leaves the time to read.
constexpr Pace paceAt(Speed speed)
{
    constexpr std::array<Pace, 4> paces{{{1.7, 1.5}, {1, 1}, {0.55, 0.8}, {0, 0.8}}};
    return paces[static_cast<int>(speed)];
}

} // namespace estaminet::ui
