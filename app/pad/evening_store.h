#pragma once

#include "app/pad/kept_evening.h"
#include "core/evening/evening_file.h"

#include <map>

namespace estaminet::app {

/// The files of the evenings and the score pads.
class EveningStore : public QObject {
    Q_OBJECT

public:
    /// An evening, or one evening's part of a pad.
    struct Listed {
        QString path;
        evening::Evening evening;
        int firstSheet = 0;
    };
    struct Pad {
        QString fileName;
        const evening::Scoring* scoring = nullptr;
    };

    EveningStore(QString folder, std::vector<Pad> pads, BackgroundWriter& writer);

    /// A pad that cannot be read is set aside, and a clean one with those rules takes its place.
    /// Null, after a warning, if it cannot be had.
    std::shared_ptr<KeptEvening> openPad(const Pad& pad, const RuleValues& usualRules);
    std::shared_ptr<KeptEvening> open(const QString& path);
    std::shared_ptr<KeptEvening> add(const evening::Evening& evening);
    /// Its file stays, under another name.
    void remove(const QString& path);
    /// The latest first. An evening that cannot be read is left alone, with a warning.
    std::vector<Listed> list();

signals:
    void warned(const QString& message);

private:
    struct Known {
        std::weak_ptr<StoredFile> file;
        std::weak_ptr<KeptEvening> kept;
        std::shared_ptr<evening::Changes> changes; ///< So that Undo still works after a page was left.
    };

    std::shared_ptr<StoredFile> lock(const QString& path);
    Result<evening::Evening, QString> read(const QString& path);
    std::shared_ptr<KeptEvening> keep(const std::shared_ptr<StoredFile>& file,
                                      const evening::Evening& evening);

    QString m_folder;
    std::vector<Pad> m_pads;
    BackgroundWriter& m_writer;
    std::map<QString, Known> m_known;
};

} // namespace estaminet::app
