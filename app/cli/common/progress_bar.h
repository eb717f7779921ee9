#pragma once

#include <QString>

namespace estaminet::cli {

/// A bar on standard error that is redrawn in place, and wiped at the end. It shows only on a terminal.
class ProgressBar {
public:
    explicit ProgressBar(int total);
    ~ProgressBar();
    Q_DISABLE_COPY_MOVE(ProgressBar)

    void show(int done, const QString& note = {});

private:
    void draw(const QString& line);

    int m_total;
    bool m_onTerminal;
    int m_stepShown = -1;
    qsizetype m_width = 0;
};

} // namespace estaminet::cli
