#include "app/storage/game_file.h"

#include "app/io/record_bytes.h"
#include "app/storage/own_keys.h"
#include "app/storage/record_words.h"
#include "core/base/words.h"
#include "core/game/misspelt_keys.h"
#include "core/game/timeline.h"
#include "ui/games.h"

#include <QFile>
#include <QRandomGenerator>

namespace estaminet::app {
namespace {

GameNumber drawNumber()
{
    return GameNumber(QRandomGenerator::system()->bounded(1, 1'000'000'000));
}

/// An action as the program spells it, so that a retyped record equals the stored one.
std::string respelled(const std::string& action)
{
    std::string spelled;
    for (const std::string_view word : splitWords(action)) {
        spelled += spelled.empty() ? "" : " ";
        if (const auto card = parseCard(word))
            spelled += toString(*card);
        else if (const auto suit = parseSuit(word))
            spelled += toString(*suit);
        else
            spelled += plainSpelling(word);
    }
    return spelled;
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
    return {kind,
            {upTo(setup.record, {}), setup.seats, setup.number, setup.packs},
            QDateTime::currentDateTime(),
            {},
            {.strict = terms.strict}};
}

SavedGame SavedGame::next() const
{
    const MatchScore match = terms.match.after(*result().winner);
    return newGame(
        *kind,
        {setup.seats, setup.record.rules, {match.winner() ? MatchScore{match.bestOf} : match, terms.strict}});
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
    const bool isStrict = options.terms.strict && ui::SeatNames(seats).personCount() > 1;
    return {
        &kind, {record, seats, chosen}, QDateTime::currentDateTime(), {}, {options.terms.match, isStrict}};
}

Result<SavedGame, QString> GameFile::parse(const QByteArray& text)
{
    auto record = readRecord(io::asUtf8(text).toStdString());
    if (!record)
        return RecordWords::describe(record.error());
    const ui::GameKind* const kind = ui::findGameKind(record->game);
    if (!kind)
        return RecordWords::unknownGame(record->game);
    if (const auto result = kind->result(*record, Seat{0}); !result)
        return RecordWords::describe(result.error(), *record, *kind);

    for (RoundRecord& round : record->rounds)
        std::ranges::transform(round.actions, round.actions.begin(), respelled);
    SavedGame game{kind, {.record = std::move(*record), .number = drawNumber()}};
    if (const auto error = OwnKeys::read(game))
        return *error;
    return game;
}

Result<SavedGame, QString> GameFile::read(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return file.errorString();
    return parse(io::readUpToLimit(file));
}

QByteArray GameFile::text(const SavedGame& game)
{
    return QByteArray::fromStdString(writeRecord(OwnKeys::written(game)));
}

Result<QByteArray, QString> GameFile::readableText(const SavedGame& game)
{
    if (game.setup.record.rounds.size() > maxRecordRounds)
        return tr("the game has grown past the %L1 rounds that a file can hold").arg(maxRecordRounds);
    QByteArray bytes = text(game);
    if (std::cmp_greater(bytes.size(), maxRecordBytes))
        return tr("the game has grown past the 1 MiB that a file can hold");
    return bytes;
}

std::optional<QString> GameFile::doubt(const SavedGame& game)
{
    const std::vector<std::string> keys = misspeltKeys(game.setup.record, game.kind->rules);
    if (keys.empty())
        return std::nullopt;
    return tr("The key %1 has no effect. Is it misspelt or out of place?")
        .arg(RecordWords::quoted(QString::fromStdString(keys.front())));
}

} // namespace estaminet::app
