#pragma once

#include "core/arena/outsider.h"

#include <QProcess>

namespace estaminet::cli {

/// Another program that speaks the engine protocol, as a player. It runs for as long as this object lives,
/// and one thread does everything with it.
class OutsideProgram final : public arena::Outsider {
public:
    /// `command` is the program with its arguments; no shell reads it.
    OutsideProgram(QStringList command, QString level, std::chrono::seconds moveLimit);
    ~OutsideProgram() override;
    Q_DISABLE_COPY_MOVE(OutsideProgram)

    Choice choose(const Record& record, Seed seed) override;

private:
    void start();
    QByteArray awaitReply();

    QStringList m_command;
    QString m_level;
    std::chrono::seconds m_moveLimit;
    bool m_isStarted = false;
    QProcess m_process;
};

} // namespace estaminet::cli
