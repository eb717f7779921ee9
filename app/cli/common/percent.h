#pragma once

#include <QString>

namespace estaminet::cli {

inline QString percent(double chance)
{
    return QString::number(qRound(100 * chance)) + '%';
}

} // namespace estaminet::cli
