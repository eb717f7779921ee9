#pragma once

#include "core/cards/random.h"
#include "ui/scene/sound.h"

#include <vector>

namespace estaminet::app {

inline constexpr int sampleRate = 44100;
/// One channel, from -1 to 1.
using Samples = std::vector<float>;

/// Makes a sound from noise and sine waves. Each seed gives another take of it.
Samples synthesise(ui::Sound sound, Seed seed);

} // namespace estaminet::app
