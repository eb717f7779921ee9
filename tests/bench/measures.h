#pragma once

#include <QElapsedTimer>
#include <QFile>

#include <algorithm>
#include <vector>

namespace estaminet::bench {

inline double millisecondsOn(const QElapsedTimer& clock)
{
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

/// A number from the status file in a process's or a thread's folder under /proc.
inline double statusOf(const QString& folder, const QByteArray& key)
{
    QFile file(folder + "/status");
    const QByteArray text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return text.mid(text.indexOf('\n' + key + ':')).simplified().split(' ').value(1).toDouble();
}

inline double residentMiB(const QString& folder)
{
    return statusOf(folder, "VmRSS") / 1024;
}

inline double quantile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size() - 1)));
}

} // namespace estaminet::bench
