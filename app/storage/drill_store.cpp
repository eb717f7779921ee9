#include "app/storage/drill_store.h"

#include <QFile>

namespace estaminet::app {

DrillSchedule DrillStore::schedule()
{
    if (m_file.expired() && !QFile::exists(m_path))
        return {}; // Only looking must leave nothing on the disk.
    const std::shared_ptr<StoredFile> file = locked();
    return readOrSetAside(file ? *file : StoredFile(m_path, nullptr, m_writer)).value_or(DrillSchedule());
}

void DrillStore::answer(const QString& drill, bool isRight, QDate today)
{
    const std::shared_ptr<StoredFile> file = locked();
    if (!file) {
        emit warned(tr("Another window is saving the drills, so this answer is not kept."));
    } else if (auto schedule = readOrSetAside(*file)) {
        schedule->answer(drill, isRight, today);
        file->write(schedule->text());
    }
}

std::shared_ptr<StoredFile> DrillStore::locked()
{
    std::shared_ptr<StoredFile> file = m_file.lock();
    if (FileLock lock = file ? nullptr : lockFile(m_path))
        m_file = file = std::make_shared<StoredFile>(m_path, std::move(lock), m_writer);
    return file;
}

std::optional<DrillSchedule> DrillStore::readOrSetAside(const StoredFile& file)
{
    if (!file.exists())
        return DrillSchedule();
    const auto text = file.read();
    const auto schedule = text ? DrillSchedule::parse(*text) : text.error();
    if (schedule)
        return *schedule;
    const std::optional<QString> aside = file.setAside();
    emit warned(tr("The schedule of drills could not be read, and is kept as %1. %2")
                    .arg(aside.value_or(m_path), schedule.error()));
    return aside ? std::optional(DrillSchedule()) : std::nullopt;
}

} // namespace estaminet::app
