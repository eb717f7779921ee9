#include "app/pad/kept_evening.h"

#include "core/evening/evening_file.h"

namespace estaminet::app {

Failure KeptEvening::change(evening::Evening next, std::optional<evening::TableId> about)
{
    const std::string text = writeEvening(next);
    if (text.size() > maxRecordBytes)
        return next.isPad() ? tr("The pad is full. Throw some old sheets away, and then erase them.")
                            : tr("This evening's file is full. Go on in a new evening.");
    if (next != evening()) {
        m_changes->make(std::move(next), about);
        m_file->write(QByteArray::fromStdString(text));
    }
    emit changed(about);
    return std::nullopt;
}

void KeptEvening::undo()
{
    if (m_changes->canUndo())
        save(m_changes->undo());
}

void KeptEvening::redo()
{
    if (m_changes->canRedo())
        save(m_changes->redo());
}

void KeptEvening::save(std::optional<evening::TableId> about)
{
    m_file->write(QByteArray::fromStdString(writeEvening(evening())));
    emit changed(about);
}

} // namespace estaminet::app
