#include "app/cli/arena_program.h"

#include "app/cli/common/reply.h"
#include "core/base/words.h"

#include <QDeadlineTimer>

#include <nlohmann/json.hpp>

namespace estaminet::cli {
namespace {

using arena::PlayerFault;

constexpr qint64 longestReply = qint64{1} << 20;

std::string actionIn(const QByteArray& line)
{
    const Reply reply = Reply::parse(line.begin(), line.end(), nullptr, false);
    if (reply.contains("action") && reply["action"].is_string())
        return reply["action"];
    if (reply.contains("error") && reply["error"].is_string())
        throw PlayerFault("answered with the error " + reply["error"].dump());
    throw PlayerFault("answered " + excerpt(line.trimmed().toStdString()) + ", which names no action");
}

} // namespace

OutsideProgram::OutsideProgram(QStringList command, QString level, std::chrono::seconds moveLimit)
    : m_command(std::move(command)), m_level(std::move(level)), m_moveLimit(moveLimit)
{
}

OutsideProgram::~OutsideProgram()
{
    constexpr int millisecondsToLeave = 500;
    m_process.closeWriteChannel();
    if (m_process.state() != QProcess::NotRunning && !m_process.waitForFinished(millisecondsToLeave)) {
        m_process.kill();
        m_process.waitForFinished();
    }
}

arena::Outsider::Choice OutsideProgram::choose(const Record& record, Seed seed)
{
    if (!std::exchange(m_isStarted, true))
        start();
    const Reply request{{"ask", "choose"},
                        {"record", Reply::parse(writeRecord(record))},
                        {"level", m_level.toStdString()},
                        {"seed", static_cast<std::uint64_t>(seed)}};
    const auto sent = std::chrono::steady_clock::now();
    m_process.write(QByteArray::fromStdString(request.dump() + '\n'));
    const QByteArray reply = awaitReply();
    const auto spent = std::chrono::steady_clock::now() - sent;
    return {actionIn(reply), spent};
}

void OutsideProgram::start()
{
    m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_process.start(m_command.front(), m_command.mid(1));
    if (!m_process.waitForStarted())
        throw PlayerFault("could not be started (" + m_process.errorString().toStdString() + ")");
}

QByteArray OutsideProgram::awaitReply()
{
    const QDeadlineTimer deadline(m_moveLimit);
    while (!m_process.canReadLine()) {
        if (m_process.state() == QProcess::NotRunning)
            throw PlayerFault(m_process.exitStatus() == QProcess::CrashExit
                                  ? "crashed"
                                  : "stopped with exit code " + std::to_string(m_process.exitCode()));
        if (m_process.bytesAvailable() > longestReply)
            throw PlayerFault("wrote more than 1 MiB without ending its line");
        if (deadline.hasExpired())
            throw PlayerFault("gave no answer within " + std::to_string(m_moveLimit.count()) + " s");
        m_process.waitForReadyRead(static_cast<int>(deadline.remainingTime()));
    }
    return m_process.readLine();
}

} // namespace estaminet::cli
