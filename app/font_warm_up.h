#pragma once

#include <future>

namespace estaminet::app {

/// Reading the system's fonts is a third of start-up, so another thread does it while the window is being
/// made.
class FontWarmUp {
public:
    /// Begins with what needs no application.
    FontWarmUp();

    /// Goes on with the rest. The result must go before the application does.
    [[nodiscard]] std::future<void> finish();

private:
    std::future<void> m_system;
};

} // namespace estaminet::app
