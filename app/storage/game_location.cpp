#include "app/storage/game_location.h"

#include <QCoreApplication>
#include <QDir>

namespace estaminet::app {

Failure GameLocation::write(const QByteArray& text, const QString& firstPath)
{
    if (m_path.isEmpty() && QFileInfo::exists(firstPath))
        return QCoreApplication::translate("GameLocation", "%1 is in the way").arg(firstPath);
    const QString path = m_path.isEmpty() ? firstPath : m_path;
    Failure failure = writeAtomically(path, text);
    if (!failure)
        m_path = path;
    return failure;
}

Failure GameLocation::moveTo(const QString& path)
{
    if (m_path.isEmpty() || m_path == path)
        return std::nullopt;
    QDir().mkpath(QFileInfo(path).absolutePath());
    // A file that somebody has deleted has nothing to move either.
    if (QFile file(m_path); file.exists() && !file.rename(path))
        return file.errorString();
    m_path = path;
    return std::nullopt;
}

Failure GameLocation::remove()
{
    if (QFile file(m_path); !m_path.isEmpty() && file.exists() && !file.remove())
        return file.errorString();
    m_path.clear();
    return std::nullopt;
}

} // namespace estaminet::app
