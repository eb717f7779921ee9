#include "app/sound/audio_device.h"

#ifdef ESTAMINET_HAS_SDL
#include <QLibrary>

#include <SDL2/SDL_audio.h>
#include <SDL2/SDL_thread.h>

#include <algorithm>
#include <deque>
#include <mutex>
#include <span>
#endif

namespace estaminet::app {

#ifdef ESTAMINET_HAS_SDL
namespace {

#ifdef Q_OS_WIN
/// SDL is built into the program.
struct Sdl {
    decltype(&SDL_AudioInit) init = SDL_AudioInit;
    decltype(&SDL_AudioQuit) quit = SDL_AudioQuit;
    decltype(&SDL_OpenAudio) open = SDL_OpenAudio;
    decltype(&SDL_PauseAudio) pause = SDL_PauseAudio;
    decltype(&SDL_TLSCleanup) tidy = SDL_TLSCleanup;
};
#else
/// SDL is loaded for the first sound, since linking to it would load its many libraries at every start.
struct Sdl {
    QLibrary library{"SDL2-2.0", 0};
    decltype(&SDL_AudioInit) init = reinterpret_cast<decltype(init)>(library.resolve("SDL_AudioInit"));
    decltype(&SDL_AudioQuit) quit = reinterpret_cast<decltype(quit)>(library.resolve("SDL_AudioQuit"));
    decltype(&SDL_OpenAudio) open = reinterpret_cast<decltype(open)>(library.resolve("SDL_OpenAudio"));
    decltype(&SDL_PauseAudio) pause = reinterpret_cast<decltype(pause)>(library.resolve("SDL_PauseAudio"));
    decltype(&SDL_TLSCleanup) tidy = reinterpret_cast<decltype(tidy)>(library.resolve("SDL_TLSCleanup"));
};
#endif

class SdlDevice final : public AudioDevice {
public:
    ~SdlDevice() override
    {
        if (m_sdl.quit)
            m_sdl.quit();
        if (m_sdl.tidy)
            m_sdl.tidy(); // By itself, SDL frees a thread's data only if it started the thread.
    }

    bool start()
    {
        SDL_AudioSpec wanted{.freq = sampleRate,
                             .format = AUDIO_F32SYS,
                             .channels = 1,
                             .samples = 512,
                             .callback = fill,
                             .userdata = this};
        if (!m_sdl.init || m_sdl.init(nullptr) != 0 || m_sdl.open(&wanted, nullptr) != 0)
            return false;
        m_sdl.pause(0);
        return true;
    }

    void play(const Samples& samples, float gain) override
    {
        const std::scoped_lock lock(m_mutex);
        m_coming.resize(std::max(m_coming.size(), samples.size()));
        for (std::size_t at = 0; at < samples.size(); ++at)
            m_coming[at] += gain * samples[at];
    }

private:
    static void SDLCALL fill(void* self, Uint8* bytes, int length)
    {
        auto& device = *static_cast<SdlDevice*>(self);
        const std::scoped_lock lock(device.m_mutex);
        for (float& sample : std::span(reinterpret_cast<float*>(bytes), length / sizeof(float))) {
            sample = device.m_coming.empty() ? 0 : std::clamp(device.m_coming.front(), -1.0F, 1.0F);
            if (!device.m_coming.empty())
                device.m_coming.pop_front();
        }
    }

    Sdl m_sdl;
    std::mutex m_mutex;
    std::deque<float> m_coming;
};

} // namespace
#endif

std::unique_ptr<AudioDevice> AudioDevice::open()
{
#ifdef ESTAMINET_HAS_SDL
    if (auto device = std::make_unique<SdlDevice>(); device->start())
        return device;
#endif
    return nullptr;
}

} // namespace estaminet::app
