#include "app/storage/drill_schedule.h"

#include "app/storage/record_words.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace estaminet::app {
namespace {

constexpr int scheduleFormat = 1;
/// Keeps the file under the 1 MiB that is read back.
constexpr std::size_t mostDrills = 10'000;

} // namespace

Result<DrillSchedule, QString> DrillSchedule::parse(const QByteArray& text)
{
    const QJsonObject file = QJsonDocument::fromJson(text).object();
    if (file["format"].toInt() > scheduleFormat)
        return tr("It needs a newer Estaminet.");
    if (file["format"].toInt() != scheduleFormat || !file["drills"].isObject() || file.size() != 2)
        return tr("It is not a schedule of drills.");
    DrillSchedule schedule;
    const QJsonObject drills = file["drills"].toObject();
    for (auto each = drills.begin(); each != drills.end(); ++each) {
        const QJsonValue value = *each;
        const Entry entry{value["right"].toInt(-1), QDate::fromString(value["last"].toString(), Qt::ISODate)};
        if (entry.timesRight < 0 || !entry.last.isValid())
            return RecordWords::wrongValue(each.key());
        schedule.m_drills[each.key()] = entry;
    }
    return schedule;
}

QByteArray DrillSchedule::text() const
{
    QJsonObject drills;
    for (const auto& [drill, entry] : m_drills)
        drills[drill] = QJsonObject{{"right", entry.timesRight}, {"last", entry.last.toString(Qt::ISODate)}};
    return QJsonDocument({{"format", scheduleFormat}, {"drills", drills}}).toJson(QJsonDocument::Compact) +
           '\n';
}

bool DrillSchedule::isDue(const QString& drill, QDate today) const
{
    if (!has(drill))
        return true;
    const auto [right, last] = m_drills.at(drill);
    return right < std::ssize(intervals) && (today < last || last.daysTo(today) >= intervals[right]);
}

void DrillSchedule::answer(const QString& drill, bool isRight, QDate today)
{
    if (!has(drill) && m_drills.size() >= mostDrills)
        m_drills.erase(
            std::ranges::min_element(m_drills, {}, [](const auto& each) { return each.second.last; }));
    m_drills[drill] = {isRight ? std::min<int>(timesRight(drill), intervals.size()) + 1 : 0, today};
}

} // namespace estaminet::app
