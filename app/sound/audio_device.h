#pragma once

#include "app/sound/synthesis.h"

#include <memory>

namespace estaminet::app {

/// The machine's audio output, held for as long as this lives. Sounds that overlap are mixed.
class AudioDevice {
public:
    /// Null without SDL, when the program was built or now, or without a device. It can take a while.
    static std::unique_ptr<AudioDevice> open();

    virtual ~AudioDevice() = default;
    virtual void play(const Samples& samples, float gain) = 0;
};

} // namespace estaminet::app
