#pragma once

#include <QObject>

#include <functional>
#include <string>
#include <thread>

namespace estaminet::ui {

/// Work for another thread that ends in an action, in the record's spelling.
using Thought = std::function<std::string(const std::stop_token&)>;

/// Runs one thought at a time off the GUI thread. The answer to an abandoned thought is never heard.
class Thinker : public QObject {
    Q_OBJECT

public:
    void think(Thought thought);
    void abandon();

signals:
    void answered(const std::string& action);

private:
    std::uint64_t m_revision = 0;
    std::jthread m_worker; // Stopped and joined before the rest of this object goes.
};

} // namespace estaminet::ui
