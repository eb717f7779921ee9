#include "app/sound/speaker.h"

#include <utility>

namespace estaminet::app {

void Speaker::play(ui::Sound sound, double volume)
{
    if (!m_worker.joinable())
        m_worker = std::jthread(std::bind_front(&Speaker::work, this));
    const std::scoped_lock lock(m_mutex);
    m_wanted.push_back({sound, volume});
    m_wake.notify_one();
}

void Speaker::work(const std::stop_token& stop)
{
    Random takes(
        Seed{static_cast<std::uint64_t>(std::chrono::steady_clock::now().time_since_epoch().count())});
    const auto isWanted = [this] { return !m_wanted.empty(); };
    std::unique_lock lock(m_mutex);
    while (m_wake.wait(lock, stop, isWanted) && !stop.stop_requested()) {
        lock.unlock();
        std::unique_ptr<AudioDevice> device = m_open();
        lock.lock();
        m_wanted.erase(m_wanted.begin(),
                       m_wanted.end() - 1); // While a slow device opened, the table went on.
        do {
            const std::vector<Wanted> wanted = std::exchange(m_wanted, {});
            lock.unlock();
            for (const auto& [sound, volume] : wanted) {
                if (device) // The ear hears the square as even steps.
                    device->play(synthesise(sound, Seed{takes.next()}), static_cast<float>(volume * volume));
            }
            lock.lock();
        } while (m_wake.wait_for(lock, stop, m_patience, isWanted));
        lock.unlock();
        device.reset();
        lock.lock();
    }
}

} // namespace estaminet::app
