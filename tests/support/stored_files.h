#pragma once

#include "tests/support/rig.h"

namespace estaminet::testing {

inline QString currentPath(const Rig& rig, const QString& game)
{
    return rig.folders().data + '/' + game + ".estaminet";
}

inline QList<QByteArray> historyContents(Rig& rig)
{
    QList<QByteArray> contents;
    for (const QString& path : rig.historyFiles())
        contents << contentsOf(path);
    return contents;
}

} // namespace estaminet::testing
