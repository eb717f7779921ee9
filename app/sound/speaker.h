#pragma once

#include "app/sound/audio_device.h"

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace estaminet::app {

/// Plays sounds from a thread of its own, so that no device makes the table wait. It opens the device for a
/// sound, and lets go of it when none has come for a while.
class Speaker {
public:
    using Opener = std::function<std::unique_ptr<AudioDevice>()>;

    /// `patience` must be longer than any sound.
    explicit Speaker(Opener open = AudioDevice::open,
                     std::chrono::milliseconds patience = std::chrono::seconds(3))
        : m_open(std::move(open)), m_patience(patience)
    {
    }

    /// `volume` is from 0 to 1.
    void play(ui::Sound sound, double volume);

private:
    struct Wanted {
        ui::Sound sound;
        double volume;
    };

    void work(const std::stop_token& stop);

    Opener m_open;
    std::chrono::milliseconds m_patience;
    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::vector<Wanted> m_wanted;
    std::jthread m_worker;
};

} // namespace estaminet::app
