#include "app/storage/own_keys.h"

#include "app/io/aid_keys.h"
#include "app/storage/record_words.h"
#include "core/base/words.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace estaminet::app {
namespace {

constexpr auto ownKey = "estaminet";
constexpr std::array helpMarks{std::pair{"undo", &ui::GameSetup::usedUndo},
                               std::pair{"hints", &ui::GameSetup::usedHints},
                               std::pair{"helped", &ui::GameSetup::helped}};

std::optional<GameNumber> numberIn(const QJsonValue& value)
{
    const QString digits =
        value.isDouble() ? QString::number(value.toInteger(-1)) : value.toString().trimmed();
    return GameNumber::parse(digits.toStdString());
}

std::optional<std::vector<Pack>> packsIn(const QJsonValue& value)
{
    std::vector<Pack> packs;
    for (const QJsonValue text : value.toArray()) {
        const auto pack = Pack::parse(text.toString().toStdString());
        if (!pack)
            return std::nullopt;
        packs.push_back(*pack);
    }
    return value.isArray() ? std::optional(packs) : std::nullopt;
}

std::optional<MatchScore> matchIn(const QJsonValue& value)
{
    const QJsonArray wins = value["wins"].toArray();
    const MatchScore match{value["best_of"].toInt(), {wins.at(0).toInt(-1), wins.at(1).toInt(-1)}};
    const bool isRight =
        value.toObject().size() == 2 && wins.size() == 2 &&
        std::ranges::count(MatchScore::lengths, match.bestOf) > 0 &&
        std::ranges::all_of(match.wins.values, [&](int won) { return won >= 0 && won <= match.bestOf / 2; });
    return isRight ? std::optional(match) : std::nullopt;
}

/// The undone actions of the last round, and then those of each round after it.
QJsonArray redoOf(const ui::GameSetup& setup)
{
    QJsonArray rounds;
    const Moment now = endOf(setup.record);
    for (const RoundRecord& round : std::span(setup.redo->rounds).subspan(now.rounds - 1)) {
        QJsonArray actions;
        for (const std::string& action : std::span(round.actions).subspan(rounds.empty() ? now.actions : 0))
            actions << QString::fromStdString(action);
        rounds << actions;
    }
    return rounds;
}

/// Moves that no longer follow on the record, since somebody has edited that, cannot be redone.
std::optional<Record> redoIn(const QJsonArray& rounds, const SavedGame& game)
{
    Record whole = game.setup.record;
    if (whole.rounds.empty() || whole.rounds.size() + rounds.size() > maxRecordRounds)
        return std::nullopt;
    for (int at = 0; at < rounds.size(); ++at) {
        if (at > 0)
            whole.rounds.push_back({game.setup.packFor(endOf(whole).rounds)});
        for (const QJsonValue action : rounds[at].toArray())
            whole.rounds.back().actions.push_back(action.toString().toStdString());
    }
    return whole != game.setup.record && game.kind->result(whole, Seat{0}) ? std::optional(whole)
                                                                           : std::nullopt;
}

/// Leaves the packs that the number does not deal: those that the record has, and after them any that an
/// undo took out of it.
void settlePacks(ui::GameSetup& setup)
{
    std::vector<Pack>& packs = setup.packs;
    packs.resize(std::max(packs.size(), setup.record.rounds.size()));
    std::ranges::transform(setup.record.rounds, packs.begin(), &RoundRecord::pack);
    while (!packs.empty() && packs.back() == setup.number.pack(static_cast<int>(packs.size()) - 1))
        packs.pop_back();
}

} // namespace

std::optional<QString> OwnKeys::read(SavedGame& game)
{
    ui::GameSetup& setup = game.setup;
    setup.seats.assign(game.kind->seatCount, {{}, Level::Regular});
    setup.seats.front().level.reset();

    QJsonArray redo;
    auto& extras = setup.record.extras;
    const auto found =
        extras.contains(ownKey)
            ? extras.find(ownKey)
            : std::ranges::find(extras, ownKey, [](const auto& each) { return plainSpelling(each.first); });
    if (found != extras.end()) {
        const QJsonDocument json = QJsonDocument::fromJson(QByteArray::fromStdString(found->second));
        extras.erase(found);
        if (!json.isObject())
            return RecordWords::wrongValue(ownKey);
        const QJsonObject own = json.object();
        for (auto each = own.begin(); each != own.end(); ++each) {
            if (auto error =
                    each->isNull() ? std::nullopt : readKey(each.key().trimmed().toLower(), *each, game))
                return error;
        }
        const std::optional<Aid> aid = io::aidIn(own, setup.record);
        if (!aid)
            return RecordWords::wrongValue("aided");
        setup.aid = *aid;
        redo = own["redo"].toArray();
    }
    settlePacks(setup);
    if (!redo.empty())
        setup.redo = redoIn(redo, game);
    return std::nullopt;
}

std::optional<QString> OwnKeys::readKey(const QString& key, const QJsonValue& value, SavedGame& game)
{
    ui::GameSetup& setup = game.setup;
    const auto* const mark =
        std::ranges::find_if(helpMarks, [&key](const auto& each) { return key == each.first; });
    bool isRight = false;
    if (mark != helpMarks.end()) {
        isRight = value.isBool();
        setup.*mark->second = value.toBool();
    } else if (key == "number") {
        isRight = numberIn(value).has_value();
        setup.number = numberIn(value).value_or(setup.number);
    } else if (key == "started") {
        game.started = QDateTime::fromString(value.toString().trimmed().toUpper(), Qt::ISODate);
        isRight = game.started.isValid();
    } else if (key == "daily") {
        game.daily = QDate::fromString(value.toString().trimmed(), Qt::ISODate);
        isRight = game.daily.isValid();
    } else if (key == "aided") {
        isRight = true; // It is read together with the marks of help.
    } else if (key == "redo") {
        isRight = value.isArray(); // It is read once the packs are known.
    } else if (key == "strict") {
        isRight = value.isBool();
        game.terms.strict = value.toBool();
    } else if (key == "match") {
        isRight = matchIn(value).has_value();
        game.terms.match = matchIn(value).value_or(MatchScore());
    } else if (key == "packs") {
        const auto packs = packsIn(value);
        isRight = packs.has_value();
        setup.packs = packs.value_or(std::vector<Pack>());
    } else if (key == "players") {
        const QJsonArray players = value.toArray();
        isRight = players.size() == game.kind->seatCount &&
                  std::all_of(players.begin(), players.end(),
                              [](const QJsonValue& each) { return each.isObject(); });
        for (int at = 0; isRight && at < players.size(); ++at) {
            const auto seat = readSeat(players[at].toObject(), *game.kind);
            if (!seat)
                return seat.error();
            setup.seats[at] = *seat;
        }
    } else {
        return unknownKey(key);
    }
    return isRight ? std::nullopt : std::optional(RecordWords::wrongValue(key));
}

Result<ui::SeatSetup, QString> OwnKeys::readSeat(const QJsonObject& player, const ui::GameKind& kind)
{
    ui::SeatSetup seat;
    for (auto each = player.begin(); each != player.end(); ++each) {
        const QString key = each.key().trimmed().toLower();
        const std::string word = plainSpelling(each->toString().toStdString());
        const bool isText = each->isString() || each->isNull();
        if (key == "name") {
            if (!isText)
                return RecordWords::wrongValue(key);
            seat.name = ui::cleanName(each->toString());
        } else if (key != "level") {
            return unknownKey(key);
        } else if (const auto level = parseLevel(word); level && kind.ratings.contains(*level)) {
            seat.level = level;
        } else if (!isText || (!word.empty() && word != "person" && word != "human")) {
            QStringList levels{"person"};
            for (const Level known : kind.levels)
                levels << QString::fromStdString(std::string(toString(known)));
            return tr("This game has no level %1, only these: %2.")
                .arg(RecordWords::quoted(each->toVariant().toString()), levels.join(", "));
        }
    }
    return seat;
}

QString OwnKeys::unknownKey(const QString& key)
{
    return tr("The key %1 under “estaminet” is misspelt, or needs a newer Estaminet.")
        .arg(RecordWords::quoted(key));
}

Record OwnKeys::written(const SavedGame& game)
{
    const ui::GameSetup& setup = game.setup;
    QJsonArray players;
    for (const ui::SeatSetup& seat : setup.seats) {
        QJsonObject player;
        if (const QString name = ui::cleanName(seat.name); !name.isEmpty())
            player["name"] = name;
        if (seat.level)
            player["level"] = QString::fromStdString(std::string(toString(*seat.level)));
        players << player;
    }
    QJsonObject own{{"number", QString::number(setup.number.value())}, {"players", players}};
    if (game.started.isValid())
        own["started"] = game.started.toUTC().toString(Qt::ISODate);
    for (const auto& [key, mark] : helpMarks) {
        if (setup.*mark)
            own[key] = true;
    }
    if (setup.aid != io::aidIn(own, setup.record))
        own["aided"] = io::toJson(setup.aid);
    if (game.daily.isValid())
        own["daily"] = game.daily.toString(Qt::ISODate);
    if (const MatchScore& match = game.terms.match; match.bestOf > 1)
        own["match"] = QJsonObject{{"best_of", match.bestOf},
                                   {"wins", QJsonArray{match.wins[Side::Even], match.wins[Side::Odd]}}};
    if (game.terms.strict)
        own["strict"] = true;
    if (setup.redo && !setup.record.rounds.empty())
        own["redo"] = redoOf(setup);
    if (setup.packs.size() > setup.record.rounds.size()) {
        QJsonArray packs;
        for (const Pack& pack : setup.packs)
            packs << QString::fromStdString(toString(pack));
        own["packs"] = packs;
    }

    Record record = setup.record;
    record.extras[ownKey] = QJsonDocument(own).toJson(QJsonDocument::Compact).toStdString();
    return record;
}

} // namespace estaminet::app
