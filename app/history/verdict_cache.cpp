#include "app/history/verdict_cache.h"

#include "app/storage/background_writer.h"
#include "core/coach/verdict_text.h"

#include <QCryptographicHash>
#include <QDir>

namespace estaminet::app {
namespace {

/// It stays the same while the game goes on. Two games that share it lose no more than each other's verdicts.
QString cacheNameOf(const SavedGame& game)
{
    const Record& record = game.record;
    const Pack first = record.rounds.empty() ? game.packFor(0) : record.rounds.front().pack;
    QByteArray key = QByteArray::fromStdString(record.game + toString(first));
    key += QByteArray::number(qint64{game.started.value_or(Time{}).time_since_epoch().count()});
    return QCryptographicHash::hash(key, QCryptographicHash::Sha1).toHex();
}

} // namespace

ui::VerdictStore verdictCache(const QString& folder, const SavedGame& game)
{
    const QString path = folder + '/' + cacheNameOf(game);
    const auto read = [path] {
        constexpr qint64 mostBytes = qint64{32} << 20;
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.read(std::min(file.size(), mostBytes)).toStdString()
                                              : std::string();
    };
    const auto write = [folder, path](const std::string& text) {
        const bool isNew = !QFile::exists(path);
        if (writeAtomically(path, QByteArray::fromStdString(text)) || !isNew)
            return;
        for (const QFileInfo& old : QDir(folder).entryInfoList(QDir::Files, QDir::Time).mid(mostCachedGames))
            QFile::remove(old.filePath());
    };
    return {read, write};
}

std::optional<CountedPlay> judgedPlay(const SavedGame& game, Seat seat, const Folders& folders,
                                      const std::stop_token& stop)
{
    const ui::VerdictStore store = verdictCache(folders.verdicts(), game);
    std::vector<coach::Verdict> verdicts = coach::readVerdicts(game.record, game.company(), store.read());
    const std::size_t known = verdicts.size();
    std::optional<CountedPlay> play = countedPlay(game, seat, verdicts, 1, stop);
    if (verdicts.size() > known)
        store.write(coach::writeVerdicts(game.record, game.company(), verdicts));
    return play;
}

} // namespace estaminet::app
