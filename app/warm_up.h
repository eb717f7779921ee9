#pragma once

#include <future>

namespace estaminet::app {

/// Reads the system's fonts and draws the program's icon on another thread, while the window is being made.
class WarmUp {
public:
    /// Begins with what needs no application.
    WarmUp();

    /// Goes on with the rest. The result must go before the application does.
    [[nodiscard]] std::future<void> finish();

private:
    std::future<void> m_fontConfiguration;
};

} // namespace estaminet::app
