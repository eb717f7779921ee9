#pragma once

#include "core/game/aid.h"

#include <QJsonArray>
#include <QJsonObject>

namespace estaminet::io {

/// The value of the key `aided`.
inline QJsonArray toJson(const Aid& aid)
{
    QJsonArray stretches;
    for (const auto& [from, to] : aid.stretches())
        stretches.append(QJsonArray{from.rounds, from.actions, to.rounds, to.actions});
    return stretches;
}

/// The aid that a record's `estaminet` object tells of; nothing if its key `aided` is wrong. A game that had
/// hints or undo without saying where is aided up to the end of its last round.
inline std::optional<Aid> aidIn(const QJsonObject& own, const Record& record)
{
    QJsonObject keys;
    for (auto each = own.begin(); each != own.end(); ++each) {
        if (!each->isNull())
            keys[each.key().trimmed().toLower()] = *each;
    }
    Aid aid;
    if (!keys.contains("aided")) {
        if (keys.value("hints").toBool() || keys.value("undo").toBool())
            aid.addToEndOfRound({}, endOf(record).rounds);
        return aid;
    }
    const QJsonValue stretches = keys.value("aided");
    for (const QJsonValue stretch : stretches.toArray()) {
        const Moment from{stretch[0].toInt(-1), stretch[1].toInt(-1)};
        const Moment to{stretch[2].toInt(-1), stretch[3].toInt(-1)};
        if (stretch.toArray().size() != 4 || std::min({from.rounds, from.actions, to.actions}) < 0 ||
            to <= from)
            return std::nullopt;
        aid.add({from, to});
    }
    return stretches.isArray() ? std::optional(aid) : std::nullopt;
}

} // namespace estaminet::io
