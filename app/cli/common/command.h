#pragma once

#include <QCommandLineParser>

#include <functional>

namespace estaminet::cli {

/// One subcommand of estaminet-cli.
struct Command {
    QString name;
    QString summary;
    QList<QCommandLineOption> options;
    /// Returns the program's exit code.
    std::function<int(const QCommandLineParser&)> run;
    /// The one argument that follows the name, such as "FILE"; empty if there is none.
    QString operand;
};

} // namespace estaminet::cli
