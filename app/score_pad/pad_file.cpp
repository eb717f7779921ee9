#include "app/score_pad/pad_file.h"

#include "core/base/match.h"
#include "core/troeven/troeven.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace estaminet::app {

using namespace troeven;

namespace {

constexpr int padFormat = 1;

QJsonValue toJson(const RuleValue& value)
{
    return match(
        value, [](const std::string& word) { return QJsonValue(QString::fromStdString(word)); },
        [](auto plain) { return QJsonValue(plain); });
}

RuleValue toRuleValue(const QJsonValue& json)
{
    if (json.isBool())
        return json.toBool();
    return json.isDouble() ? RuleValue(json.toInt()) : RuleValue(json.toString().toStdString());
}

PadEntry toEntry(const QJsonValue& json)
{
    PadEntry entry{json["points"].toInt(-1), json["all_tricks"].toBool()};
    if (const int winners = json["winners"].toInt(-1); winners == 0 || winners == 1)
        entry.result = static_cast<Side>(winners);
    return entry;
}

} // namespace

SavedPad SavedPad::blank(ui::Seating seats, RuleValues rules, Seat firstDealer)
{
    const ScorePad pad(Rules::start(rules, firstDealer, std::nullopt)->table().rules, firstDealer);
    return {std::move(seats), std::move(rules), pad};
}

Result<SavedPad, QString> PadFile::parse(const QByteArray& text)
{
    QJsonParseError error;
    const QJsonDocument json = QJsonDocument::fromJson(text, &error);
    if (json.isNull())
        return tr("It is cut off or damaged (%1).").arg(error.errorString());
    if (json["format"].toInt() > padFormat)
        return tr("It needs a newer Estaminet.");

    ui::Seating seats;
    for (const QJsonValue name : json["names"].toArray())
        seats.push_back({name.toString()});
    RuleValues rules;
    const QJsonObject chosen = json["rules"].toObject();
    for (auto rule = chosen.begin(); rule != chosen.end(); ++rule)
        rules[rule.key().toStdString()] = toRuleValue(rule.value());
    const int dealer = json["dealer"].toInt(-1);
    if (std::ssize(seats) != seatCount || dealer < 0 || dealer >= seatCount ||
        checkRules(rules, Rules::houseRules()))
        return tr("Its names, dealer or house rules are not those of Troeven.");

    SavedPad saved = SavedPad::blank(seats, rules, seatAt(dealer));
    for (const QJsonValue round : json["rounds"].toArray()) {
        if (saved.pad.entries().size() >= maxRecordRounds || !saved.pad.add(toEntry(round)))
            return tr("Round %1 is not possible.").arg(saved.pad.entries().size() + 1);
    }
    return saved;
}

QByteArray PadFile::text(const SavedPad& saved)
{
    QJsonArray names;
    for (const ui::SeatSetup& seat : saved.seats)
        names << seat.name;
    QJsonObject rules;
    for (const auto& [name, value] : saved.rules)
        rules[QString::fromStdString(name)] = toJson(value);
    QJsonArray rounds;
    for (const PadEntry& entry : saved.pad.entries()) {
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

} // namespace estaminet::app
