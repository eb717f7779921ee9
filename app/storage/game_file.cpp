#include "app/storage/game_file.h"

#include "core/games.h"
#include "ui/games.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>

namespace estaminet::app {
namespace {

// All that the window adds to a record is under one key, which other programs are unlikely to use.
constexpr auto ownKey = "estaminet";

GameNumber drawNumber()
{
    return GameNumber(QRandomGenerator::system()->bounded(1, 1'000'000'000));
}

ui::Seating readSeats(const QJsonArray& players, const ui::GameKind& kind)
{
    ui::Seating seats;
    if (players.size() != kind.seatCount) {
        seats.assign(kind.seatCount, {{}, Level::Regular});
        seats.front().level.reset();
        return seats;
    }
    for (const QJsonValue player : players) {
        ui::SeatSetup seat{player["name"].toString()};
        if (const QString spelled = player["level"].toString(); !spelled.isEmpty()) {
            seat.level = parseLevel(spelled.toStdString());
            if (std::ranges::count(kind.levels, seat.level) == 0)
                seat.level = Level::Regular;
        }
        seats.push_back(seat);
    }
    return seats;
}

/// The packs that the number does not deal: those that the record has, and after them any that an undo
/// took out of it.
std::vector<Pack> readPacks(const QJsonArray& listed, const ui::GameSetup& setup)
{
    std::vector<Pack> packs;
    packs.reserve(setup.record.rounds.size());
    for (const RoundRecord& round : setup.record.rounds)
        packs.push_back(round.pack);
    for (auto round = std::ssize(packs); round < listed.size(); ++round) {
        const auto pack = Pack::parse(listed[round].toString().toStdString());
        packs.push_back(pack ? *pack : setup.number.pack(static_cast<int>(round)));
    }
    while (!packs.empty() && packs.back() == setup.number.pack(static_cast<int>(packs.size()) - 1))
        packs.pop_back();
    return packs;
}

} // namespace

ui::GameResult SavedGame::result() const
{
    return *kind->result(setup.record, ui::SeatNames(setup.seats).home());
}

bool SavedGame::hasPersonActed() const
{
    const auto isPerson = [this](Seat seat) { return !setup.seats[indexOf(seat)].level; };
    return setup.usedUndo || std::ranges::any_of(result().actors, isPerson);
}

SavedGame SavedGame::restarted() const
{
    return {
        kind, {upTo(setup.record, {}), setup.seats, setup.number, setup.packs}, QDateTime::currentDateTime()};
}

std::optional<GameNumber> SavedGame::number() const
{
    const bool dealsThis =
        setup.packs.empty() && setup.record.dealer == setup.number.firstDealer(kind->seatCount);
    return dealsThis ? std::optional(setup.number) : std::nullopt;
}

GameOptions GameOptions::usual(const ui::GameKind& kind)
{
    const auto orElse = [&](Level wanted, Level other) {
        return kind.ratings.contains(wanted) ? wanted : other;
    };
    const Level partner = orElse(Level::Master, kind.levels.back());
    const Level opponent = orElse(Level::Novice, kind.levels.front());
    GameOptions options{ui::Seating(1), kind.usualRules};
    for (int seat = 1; seat < kind.seatCount; ++seat)
        options.seats.push_back({{}, sideOf(seatAt(seat)) == sideOf(Seat{0}) ? partner : opponent});
    return options;
}

SavedGame newGame(const ui::GameKind& kind, const GameOptions& options, std::optional<GameNumber> number)
{
    const GameNumber chosen = number.value_or(drawNumber());
    const Record record{kind.name, options.rules, chosen.firstDealer(kind.seatCount)};
    ui::Seating seats = options.seats;
    for (ui::SeatSetup& seat : seats)
        seat.name = ui::cleanName(seat.name);
    return {&kind, {record, seats, chosen}, QDateTime::currentDateTime()};
}

Result<SavedGame, QString> GameFile::parse(const QByteArray& text)
{
    auto record = readRecord({text.constData(), static_cast<std::size_t>(text.size())});
    if (!record)
        return describe(record.error());
    const ui::GameKind* const kind = ui::findGameKind(record->game);
    if (!kind)
        return describe(unknownGame(record->game));
    if (const auto result = kind->result(*record, Seat{0}); !result)
        return describe(result.error());

    const QJsonDocument own = QJsonDocument::fromJson(QByteArray::fromStdString(record->extras[ownKey]));
    record->extras.erase(ownKey);
    const auto number = GameNumber::parse(own["number"].toString().toStdString());
    SavedGame game{kind,
                   {.record = std::move(*record),
                    .seats = readSeats(own["players"].toArray(), *kind),
                    .number = number ? *number : drawNumber(),
                    .usedUndo = own["undo"].toBool(),
                    .usedHints = own["hints"].toBool(),
                    .helped = own["helped"].toBool()},
                   QDateTime::fromString(own["started"].toString(), Qt::ISODate)};
    game.setup.packs = readPacks(own["packs"].toArray(), game.setup);
    return game;
}

Result<SavedGame, QString> GameFile::read(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return file.errorString();
    // One byte past the limit is enough to refuse a file of any size.
    constexpr qint64 limit = maxRecordBytes;
    return parse(file.read((file.isSequential() ? limit : std::min(file.size(), limit)) + 1));
}

QByteArray GameFile::text(const SavedGame& game)
{
    const ui::GameSetup& setup = game.setup;
    QJsonArray players;
    for (const ui::SeatSetup& seat : setup.seats) {
        QJsonObject player;
        if (!seat.name.isEmpty())
            player["name"] = seat.name;
        if (seat.level)
            player["level"] = QString::fromStdString(std::string(toString(*seat.level)));
        players << player;
    }
    QJsonObject own{{"number", QString::number(setup.number.value())}, {"players", players}};
    if (game.started.isValid())
        own["started"] = game.started.toUTC().toString(Qt::ISODate);
    if (setup.usedUndo)
        own["undo"] = true;
    if (setup.usedHints)
        own["hints"] = true;
    if (setup.helped)
        own["helped"] = true;
    if (setup.packs.size() > setup.record.rounds.size()) {
        QJsonArray packs;
        for (const Pack& pack : setup.packs)
            packs << QString::fromStdString(toString(pack));
        own["packs"] = packs;
    }

    Record record = setup.record;
    record.extras[ownKey] = QJsonDocument(own).toJson(QJsonDocument::Compact).toStdString();
    return QByteArray::fromStdString(writeRecord(record));
}

Result<QByteArray, QString> GameFile::readableText(const SavedGame& game)
{
    if (game.setup.record.rounds.size() > maxRecordRounds)
        return tr("the game has grown past the %L1 rounds that a file can hold").arg(maxRecordRounds);
    QByteArray bytes = text(game);
    if (static_cast<std::size_t>(bytes.size()) > maxRecordBytes)
        return tr("the game has grown past the 1 MiB that a file can hold");
    return bytes;
}

QString GameFile::describe(const RecordError& error)
{
    // The detail is in the engine's words, which a bug report can quote in any language.
    const QString detail = QString::fromStdString(error.message());
    switch (error.fault) {
    case Fault::TooLarge: return tr("It is too large for a game (%1).").arg(detail);
    case Fault::NotJson: return tr("It is cut off, damaged, or not a game at all (%1).").arg(detail);
    case Fault::NewerFormat: return tr("It needs a newer Estaminet (%1).").arg(detail);
    case Fault::IllegalAction: return tr("It breaks the rules (%1).").arg(detail);
    default: return tr("It holds a mistake (%1).").arg(detail);
    }
}

} // namespace estaminet::app
