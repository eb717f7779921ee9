#include "ui/troeven/pad_file.h"

#include "core/base/match.h"
#include "core/troeven/troeven.h"
#include "ui/adapters/seat_names.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace estaminet::ui {

namespace {

constexpr int padFormat = 1;

QJsonValue padJsonOf(const RuleValue& value)
{
    return match(
        value, [](const std::string& word) { return QJsonValue(QString::fromStdString(word)); },
        [](auto plain) { return QJsonValue(plain); });
}

RuleValue padRuleOf(const QJsonValue& json)
{
    if (json.isBool())
        return json.toBool();
    return json.isDouble() ? RuleValue(json.toInt(-1)) : RuleValue(json.toString().toLower().toStdString());
}

/// The object with its keys in lower case, since people edit these files.
QJsonObject withLowerKeys(const QJsonObject& object)
{
    QJsonObject lower;
    for (auto each = object.begin(); each != object.end(); ++each)
        lower[lower.contains(each.key().toLower()) ? each.key() + '?' : each.key().toLower()] = each.value();
    return lower;
}

/// Empty for anything but one result, with or without the mark for all tricks.
std::optional<troeven::PadEntry> padEntryOf(const QJsonValue& json)
{
    QJsonObject round = withLowerKeys(json.toObject());
    const QJsonValue allTricks = round.take("all_tricks");
    if (round.size() != 1 || !(allTricks.isBool() || allTricks.isUndefined()))
        return std::nullopt;
    if (const int winners = round.value("winners").toInt(-1); winners == 0 || winners == 1)
        return troeven::PadEntry{static_cast<Side>(winners), allTricks.toBool()};
    return troeven::PadEntry{round.value("points").toInt(-1), allTricks.toBool()};
}

std::optional<SavedPad> blankFrom(const QJsonObject& json)
{
    Seating seats;
    for (const QJsonValue name : json["names"].toArray()) {
        if (!name.isString())
            return std::nullopt;
        seats.push_back({cleanName(name.toString())});
    }
    RuleValues rules;
    const QJsonObject chosen = withLowerKeys(json["rules"].toObject());
    for (auto rule = chosen.begin(); rule != chosen.end(); ++rule)
        rules[rule.key().toStdString()] = padRuleOf(rule.value());
    const int dealer = json["dealer"].toInt(-1);
    if (std::ssize(seats) != troeven::seatCount || dealer < 0 || dealer >= troeven::seatCount ||
        (json.contains("rules") && !json["rules"].isObject()) ||
        checkRules(rules, troeven::Rules::houseRules()))
        return std::nullopt;
    return SavedPad::blank(seats, rules, seatAt(dealer));
}

} // namespace

SavedPad SavedPad::blank(Seating seats, RuleValues rules, Seat firstDealer)
{
    const troeven::ScorePad pad(troeven::Rules::start(rules, firstDealer, std::nullopt)->table().rules,
                                firstDealer);
    return {std::move(seats), std::move(rules), pad};
}

Result<SavedPad, QString> PadFile::parse(const QByteArray& text)
{
    if (std::cmp_greater(text.size(), maxRecordBytes))
        return tr("It is larger than 1 MiB.");
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (document.isNull())
        return tr("It is cut off or damaged in line %1.").arg(text.left(error.offset).count('\n') + 1);
    const QJsonObject json = withLowerKeys(document.object());
    if (json["format"].toInt() > padFormat)
        return tr("It needs a newer Estaminet.");
    // Whatever is not understood here would be lost with the next round.
    for (const QString& key : json.keys()) {
        if (!QStringList{"format", "names", "rules", "dealer", "rounds"}.contains(key))
            return tr("It has the key “%1”, which a score pad does not have.").arg(cleanName(key.left(40)));
    }

    const auto blank = blankFrom(json);
    if (!blank)
        return tr("Its names, dealer or house rules are not those of Troeven.");
    if (!json["rounds"].isArray())
        return tr("Its “rounds” must be a list.");
    SavedPad saved = *blank;
    for (const QJsonValue round : json["rounds"].toArray()) {
        const auto entry = padEntryOf(round);
        if (saved.pad.entries().size() >= maxRecordRounds)
            return tr("It has more than %L1 rounds.").arg(maxRecordRounds);
        if (!entry || !saved.pad.add(*entry))
            return tr("Round %1 is not possible.").arg(saved.pad.entries().size() + 1);
    }
    return saved;
}

QByteArray PadFile::text(const SavedPad& saved)
{
    QJsonArray names;
    for (const SeatSetup& seat : saved.seats)
        names << seat.name;
    QJsonObject rules;
    for (const auto& [name, value] : saved.rules)
        rules[QString::fromStdString(name)] = padJsonOf(value);
    QJsonArray rounds;
    for (const troeven::PadEntry& entry : saved.pad.entries()) {
        QJsonObject round = match(
            entry.result, [](int points) { return QJsonObject{{"points", points}}; },
            [](Side winners) { return QJsonObject{{"winners", indexOf(winners)}}; });
        if (entry.allTricks)
            round["all_tricks"] = true;
        rounds << round;
    }
    return QJsonDocument({{"format", padFormat},
                          {"names", names},
                          {"rules", rules},
                          {"dealer", indexOf(saved.pad.firstDealer())},
                          {"rounds", rounds}})
        .toJson();
}

} // namespace estaminet::ui
