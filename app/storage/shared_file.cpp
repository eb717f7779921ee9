#include "app/storage/shared_file.h"

#include "core/people/person.h"

#include <QFile>

namespace estaminet::app {

std::shared_ptr<StoredFile> SharedFile::load(const Parser& parse, bool toWrite)
{
    if (!toWrite && m_file.expired() && !QFile::exists(m_path))
        return nullptr; // Only looking must leave nothing on the disk.
    std::shared_ptr<StoredFile> file = m_file.lock();
    if (FileLock lock = file ? nullptr : lockFile(m_path))
        m_file = file = std::make_shared<StoredFile>(m_path, std::move(lock), m_writer);
    if (!file && toWrite) {
        emit warned(tr("Another window is saving %1, so this change is not kept.").arg(m_path));
        return nullptr;
    }
    const auto source = file ? file : std::make_shared<StoredFile>(m_path, nullptr, m_writer);
    if (!source->exists())
        return file;
    const auto text = source->read();
    const std::optional<StoredError> error = text ? parse(text->toStdString()) : std::nullopt;
    if (text && !error)
        return file;
    const std::optional<QString> aside = source->setAside();
    emit warned(tr("%1 could not be read, and is kept as %2. %3")
                    .arg(QFileInfo(m_path).fileName(), aside.value_or(m_path),
                         error ? StoredFile::describe(*error) : text.error()));
    return aside ? file : nullptr;
}

} // namespace estaminet::app
