#pragma once

#include "app/storage/drill_schedule.h"
#include "app/storage/folders.h"
#include "app/storage/stored_file.h"

namespace estaminet::app {

/// The drill schedule's file. It is locked only until an answer is on the disk, so windows can share it.
class DrillStore : public QObject {
    Q_OBJECT

public:
    DrillStore(const Folders& folders, BackgroundWriter& writer)
        : m_path(folders.data + "/drills.json"), m_writer(writer)
    {
    }

    /// A file that is not understood is set aside, with a warning.
    DrillSchedule schedule();
    void answer(const QString& drill, bool isRight, QDate today);

signals:
    void warned(const QString& message);

private:
    /// Null while another window has it.
    std::shared_ptr<StoredFile> locked();
    /// Nothing if the file is in the way of a new one.
    std::optional<DrillSchedule> readOrSetAside(const StoredFile& file);

    QString m_path;
    BackgroundWriter& m_writer;
    std::weak_ptr<StoredFile> m_file;
};

} // namespace estaminet::app
