#include "app/storage/stored_file.h"

#include "app/io/record_bytes.h"
#include "core/evening/score_sheet.h"
#include "core/people/person.h"

#include <QDateTime>
#include <QFile>

namespace estaminet::app {

StoredFile::StoredFile(QString path, FileLock lock, BackgroundWriter& writer)
    : m_path(std::move(path)), m_lock(std::move(lock)), m_writer(writer)
{
}

bool StoredFile::exists() const
{
    return m_written || QFile::exists(m_path);
}

Result<QByteArray, QString> StoredFile::read() const
{
    if (m_written)
        return *m_written;
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly))
        return file.errorString();
    return io::asUtf8(io::readUpToLimit(file));
}

void StoredFile::write(const QByteArray& text)
{
    m_written = text;
    m_writer.submit(m_path,
                    [self = shared_from_this(), text] { return writeAtomically(self->m_path, text); });
}

QString StoredFile::describe(const StoredError& error)
{
    using enum StoredError::Cause;
    const QString subject = QString::fromStdString(cleanName(error.subject)).left(40);
    const std::map<StoredError::Cause, QString> causes{
        {TooLarge, tr("It is larger than 1 MiB.")},
        {Damaged, error.line > 0 ? tr("It is cut off or damaged in line %1.").arg(error.line)
                                 : tr("It is cut off or damaged.")},
        {Newer, tr("It needs a newer Estaminet.")},
        {UnknownKey, tr("It has the key “%1”, which does not belong there.").arg(subject)},
        {NotAList, tr("Its “%1” must be a list.").arg(subject)},
        {WrongValue, tr("Its “%1” is missing or not possible.").arg(subject)},
        {BadDate,
         tr("The date “%1” must be written as year, month and day, such as 2026-12-25.").arg(subject)},
        {TooManyRounds, tr("It has more than %L1 rounds.").arg(evening::mostRounds)},
        {ImpossibleRound, tr("The round is not possible.")}};
    QStringList place;
    if (error.game > 0)
        place << tr("game %1").arg(error.game);
    if (error.table > 0)
        place << tr("table %1").arg(error.table);
    if (error.round > 0)
        place << tr("round %1").arg(error.round);
    return causes.at(error.cause) + (place.empty() ? QString() : " (" + place.join(", ") + ')');
}

std::optional<QString> setAside(const QString& path)
{
    const QString aside = path + QDateTime::currentDateTimeUtc().toString(".yyyy-MM-dd-HHmmsszzz");
    return QFile::rename(path, aside) ? std::optional(aside) : std::nullopt;
}

} // namespace estaminet::app
