#pragma once

#include <QStandardPaths>
#include <QString>

namespace estaminet::app {

/// Where the program keeps things. Tests point these at a folder of their own.
struct Folders {
    QString data;
    QString settings;
    QString cache;

    static Folders standard()
    {
        const auto under = [](QStandardPaths::StandardLocation location) {
            return QStandardPaths::writableLocation(location) + "/estaminet";
        };
        return {under(QStandardPaths::GenericDataLocation), under(QStandardPaths::GenericConfigLocation),
                under(QStandardPaths::GenericCacheLocation)};
    }

    QString history() const { return data + "/history"; }
    QString verdicts() const { return cache + "/verdicts"; }
};

} // namespace estaminet::app
