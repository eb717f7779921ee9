#include "app/cli/common/progress_bar.h"

#include <cstdio>
#include <iostream>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace estaminet::cli {

ProgressBar::ProgressBar(int total) : m_total(total), m_onTerminal(isatty(fileno(stderr)) != 0) {}

ProgressBar::~ProgressBar()
{
    if (m_width > 0)
        draw({});
}

void ProgressBar::show(int done, const QString& note)
{
    // A quick job would otherwise spend its time drawing.
    constexpr qint64 steps = 1000;
    constexpr qint64 cells = 30;
    const auto step = static_cast<int>(steps * done / m_total);
    if (!m_onTerminal || step == m_stepShown)
        return;
    m_stepShown = step;
    const QString bar = QString(cells * done / m_total, '#').leftJustified(cells, '.');
    draw(QString("[%1] %2/%3  %4").arg(bar).arg(done).arg(m_total).arg(note));
}

void ProgressBar::draw(const QString& line)
{
    std::cerr << line.leftJustified(m_width).toStdString() << '\r' << std::flush;
    m_width = line.size();
}

} // namespace estaminet::cli
