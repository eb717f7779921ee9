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
    /// What follows the name, such as "FILE" or "FILE..."; empty if there is none.
    QString operand;
};

} // namespace estaminet::cli
