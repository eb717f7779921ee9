#include "app/history/history_index.h"

#include "app/storage/background_writer.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>

namespace estaminet::app {
namespace {

using Index = QHash<QString, GameSummary>;

QString indexPath(const Folders& folders)
{
    return folders.cache + "/history-index-1";
}

/// Writes and reads a summary with the one list of its fields.
template <class Summary, class Transfer>
void transferFields(Summary& summary, Transfer transfer)
{
    transfer(summary.fileName, summary.size, summary.modified, summary.game, summary.started, summary.number,
             summary.result.score.values[0], summary.result.score.values[1], summary.result.ventures.made,
             summary.result.ventures.paid, summary.usedUndo, summary.usedHints);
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
        index.insert(summary.fileName, summary);
    }
    return index;
}

} // namespace

void scanHistory(const Folders& folders, const std::function<void(Summaries)>& deliver,
                 const std::stop_token& stop)
{
    const Index known = readIndex(folders);
    Index index;
    Summaries batch;
    QFileInfoList unknown;
    for (const QFileInfo& file :
         QDir(folders.history()).entryInfoList({"*.estaminet"}, QDir::Files, QDir::Name | QDir::Reversed)) {
        const auto kept = known.find(file.fileName());
        if (kept != known.end() && kept->size == file.size() &&
            kept->modified == file.lastModified().toMSecsSinceEpoch())
            batch.push_back(*index.insert(kept.key(), *kept));
        else
            unknown << file;
    }
    deliver(std::exchange(batch, {}));

    constexpr std::size_t batchSize = 500;
    bool changed = index.size() != known.size();
    for (const QFileInfo& file : std::as_const(unknown)) {
        if (stop.stop_requested())
            break;
        batch.push_back(summarise(file));
        // An error is in the person's language, and a newer program may read the file, so it is not kept.
        if (batch.back().error.isEmpty()) {
            index.insert(file.fileName(), batch.back());
            changed = true;
        }
        if (batch.size() == batchSize)
            deliver(std::exchange(batch, {}));
    }
    deliver(std::move(batch));
    if (changed)
        writeIndex(folders, index);
}

} // namespace estaminet::app
