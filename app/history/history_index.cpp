#include "app/history/history_index.h"

#include "app/storage/background_writer.h"
#include "ui/games.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>

namespace estaminet::app {
namespace {

using Index = QHash<QString, GameSummary>;

QString indexPath(const Folders& folders)
{
    return folders.cache + "/history-index-2";
}

/// Writes and reads a summary with the one list of its fields.
template <class Summary, class Transfer>
void transferFields(Summary& summary, Transfer transfer)
{
    transfer(summary.fileName, summary.size, summary.modified, summary.game, summary.started, summary.number,
             summary.result.score.values[0], summary.result.score.values[1], summary.result.ventures.made,
             summary.result.ventures.paid, summary.usedUndo, summary.usedHints, summary.helped,
             summary.personActed);
}

template <class Enum>
qint8 packed(std::optional<Enum> value)
{
    return value ? static_cast<qint8>(*value) : qint8{-1};
}

template <class Enum>
std::optional<Enum> unpacked(QDataStream& stream)
{
    qint8 value = 0;
    stream >> value;
    return value < 0 ? std::nullopt : std::optional(static_cast<Enum>(value));
}

QByteArray digestOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5);
}

void writeIndex(const Folders& folders, const Index& index)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const GameSummary& summary : index) {
        transferFields(summary, [&](const auto&... fields) { (stream << ... << fields); });
        stream << packed(summary.result.winner) << static_cast<quint8>(summary.seats.size());
        for (const ui::SeatSetup& seat : summary.seats)
            stream << seat.name << packed(seat.level);
    }
    // Without the cache the next scan is only slower, so a failure needs no notice.
    static_cast<void>(writeAtomically(indexPath(folders), digestOf(bytes) + bytes));
}

/// Another release, with other games or levels, may have written the cache.
bool isOfKnownGame(const GameSummary& summary)
{
    const ui::GameKind* const kind = ui::findGameKind(summary.game.toStdString());
    return kind && std::ssize(summary.seats) == kind->seatCount &&
           std::ranges::all_of(summary.seats, [kind](const ui::SeatSetup& seat) {
               return !seat.level || kind->ratings.contains(*seat.level);
           });
}

Index readIndex(const Folders& folders)
{
    QFile file(indexPath(folders));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const QByteArray digest = file.read(digestOf({}).size());
    const QByteArray bytes = file.readAll();
    Index index;
    if (digest != digestOf(bytes))
        return index;
    for (QDataStream stream(bytes); !stream.atEnd();) {
        GameSummary summary;
        transferFields(summary, [&](auto&... fields) { (stream >> ... >> fields); });
        summary.result.winner = unpacked<Side>(stream);
        quint8 seatCount = 0;
        stream >> seatCount;
        summary.seats.resize(seatCount);
        for (ui::SeatSetup& seat : summary.seats) {
            stream >> seat.name;
            seat.level = unpacked<Level>(stream);
        }
        if (stream.status() != QDataStream::Ok)
            return {};
        if (isOfKnownGame(summary))
            index.insert(summary.fileName, summary);
    }
    return index;
}

} // namespace

void scanHistory(const PastGames& past, const std::function<void(Summaries)>& deliver,
                 const std::stop_token& stop)
{
    const Index known = readIndex(past.folders);
    Index index;
    Summaries batch;
    QStringList unknown;
    for (const QString& name : past.fileNames()) {
        const QFileInfo file(past.pathOf(name));
        const auto kept = known.find(name);
        if (kept != known.end() && !past.inMemory.contains(name) && kept->size == file.size() &&
            kept->modified == file.lastModified().toMSecsSinceEpoch())
            batch.push_back(*index.insert(name, *kept));
        else
            unknown << name;
    }
    deliver(std::exchange(batch, {}));

    constexpr std::size_t batchSize = 500;
    bool changed = index.size() != known.size();
    for (const QString& name : std::as_const(unknown)) {
        if (stop.stop_requested())
            break;
        batch.push_back(summarise(past, name));
        // An error is in the person's language, and a newer program may read the file, so it is not kept.
        if (batch.back().error.isEmpty() && !past.inMemory.contains(name)) {
            index.insert(name, batch.back());
            changed = true;
        }
        if (batch.size() == batchSize)
            deliver(std::exchange(batch, {}));
    }
    deliver(std::move(batch));
    if (changed)
        writeIndex(past.folders, index);
}

} // namespace estaminet::app
