#pragma once

#include <QFont>

#include <future>

namespace estaminet::app {

/// Reads the system's fonts on another thread, while the window is being made.
class WarmUp {
public:
    /// Begins with what needs no application.
    WarmUp();

    /// Goes on with the rest. The result must go before the application does.
    [[nodiscard]] std::future<void> finish();

private:
    std::future<void> m_work;
    std::promise<QFont> m_menuFont;
};

/// The icon can wait until the window is painted.
void setProgramIconSoon();

} // namespace estaminet::app
