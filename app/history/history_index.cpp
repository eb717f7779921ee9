#include "app/history/history_index.h"

#include "app/storage/background_writer.h"
#include "core/coach/verdict_text.h"
#include "ui/games.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>

namespace estaminet::app {
namespace {

QString indexPath(const Folders& folders)
{
    return folders.cache + "/history-index-2";
}

/// Writes and reads a value with the one list of its fields.
template <class Value, class Transfer>
void transferFields(Value& value, Transfer& transfer)
{
    using Plain = std::remove_const_t<Value>;
    if constexpr (std::same_as<Plain, GameSummary>) {
        transfer(value.fileName, value.size, value.modified, value.game, value.started, value.number,
                 value.seats, value.result.score.values[0], value.result.score.values[1], value.result.winner,
                 value.result.ventures.made, value.result.ventures.paid, value.usedUndo, value.usedHints,
                 value.helped, value.personActed, value.daily, value.performances);
    } else if constexpr (std::same_as<Plain, ui::SeatSetup>) {
        transfer(value.name, value.level);
    } else if constexpr (std::same_as<Plain, training::Performance>) {
        transfer(value.quality.decisions, value.quality.sum, value.quality.squares, value.luck,
                 value.mistakes, value.tendencies);
    } else if constexpr (std::same_as<Plain, training::Mistake>) {
        transfer(value.at.rounds, value.at.actions, value.leak, value.points);
    } else {
        transfer(value.occasions, value.shown, value.advised);
    }
}

template <class Value>
concept Streamed = std::is_scalar_v<Value> || std::same_as<Value, QString> || std::same_as<Value, QDate>;

struct IndexWriter {
    QDataStream& stream;

    void operator()(const auto&... values) { (put(values), ...); }

    template <class Value>
    void put(const Value& value)
    {
        if constexpr (Streamed<Value>) {
            stream << value;
        } else if constexpr (requires { value.has_value(); }) {
            stream << value.has_value();
            if (value)
                put(*value);
        } else if constexpr (requires { value.second; }) {
            (*this)(value.first, value.second);
        } else if constexpr (std::ranges::range<Value>) {
            stream << static_cast<quint16>(value.size());
            for (const auto& each : value)
                put(each);
        } else {
            transferFields(value, *this);
        }
    }
};

struct IndexReader {
    QDataStream& stream;

    void operator()(auto&... values) { (get(values), ...); }

    template <class Value>
    Value next()
    {
        Value value{};
        get(value);
        return value;
    }

    template <class Value>
    void get(Value& value)
    {
        if constexpr (Streamed<Value>) {
            stream >> value;
        } else if constexpr (requires { value.has_value(); }) {
            if (next<bool>())
                value = next<typename Value::value_type>();
        } else if constexpr (requires { typename Value::key_type; }) {
            for (int left = next<quint16>(); left > 0; --left)
                get(value[next<typename Value::key_type>()]);
        } else if constexpr (std::ranges::range<Value>) {
            value.resize(next<quint16>());
            for (auto& each : value)
                get(each);
        } else {
            transferFields(value, *this);
        }
    }
};

/// It covers the versions of these fields and of the coach too, so a change in either voids the index.
QByteArray digestOf(const QByteArray& bytes)
{
    QCryptographicHash hash(QCryptographicHash::Md5);
    hash.addData(QByteArrayView("fields 3"));
    hash.addData(QByteArrayView(coach::versionLine));
    hash.addData(bytes);
    return hash.result();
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

} // namespace

HistoryIndex readIndex(const Folders& folders)
{
    QFile file(indexPath(folders));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const QByteArray digest = file.read(digestOf({}).size());
    const QByteArray bytes = file.readAll();
    HistoryIndex index;
    if (digest != digestOf(bytes))
        return index;
    for (QDataStream stream(bytes); !stream.atEnd();) {
        const auto summary = IndexReader{stream}.next<GameSummary>();
        if (stream.status() != QDataStream::Ok)
            return {};
        if (isOfKnownGame(summary))
            index.insert(summary.fileName, summary);
    }
    return index;
}

void writeIndex(const Folders& folders, const HistoryIndex& index)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const GameSummary& summary : index)
        IndexWriter{stream}(summary);
    // Without the cache the next scan is only slower, so a failure needs no notice.
    static_cast<void>(writeAtomically(indexPath(folders), digestOf(bytes) + bytes));
}

} // namespace estaminet::app
