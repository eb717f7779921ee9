#include "core/drills/drill_schedule.h"

#include "core/game/json_field.h"

namespace estaminet {
namespace {

constexpr int scheduleFormat = 1;
/// Keeps the file under the 1 MiB that is read back.
constexpr std::size_t mostDrills = 10'000;

} // namespace

Result<DrillSchedule, StoredError> DrillSchedule::parse(std::string_view text)
{
    return readFields(text, [](const Field& root) {
        root.requireFormat(scheduleFormat);
        root.allowOnly({"format", "drills"});
        const Field drills = root["drills"];
        drills.require(drills.json.is_object());
        DrillSchedule schedule;
        for (const auto& [key, value] : drills.json.items()) {
            const Field entry{value, key};
            const std::optional<Day> last = parseDay(entry["last"].text());
            if (!last)
                throw Unreadable({StoredError::Cause::BadDate, entry["last"].text()});
            schedule.m_drills[key] = {entry["right"].number(0, INT16_MAX), *last};
        }
        return schedule;
    });
}

std::string DrillSchedule::text() const
{
    nlohmann::json drills = nlohmann::json::object();
    for (const auto& [key, entry] : m_drills)
        drills[key] = {{"right", entry.timesRight}, {"last", toString(entry.last)}};
    return nlohmann::json{{"format", scheduleFormat}, {"drills", drills}}.dump() + '\n';
}

bool DrillSchedule::isDue(const std::string& key, Day today) const
{
    if (!has(key))
        return true;
    const auto [right, last] = m_drills.at(key);
    return right < std::ssize(intervals) && (today < last || (today - last).count() >= intervals[right]);
}

DrillSchedule::Question DrillSchedule::ask(const std::string& key) const
{
    return {key, has(key) ? std::optional(m_drills.at(key)) : std::nullopt};
}

void DrillSchedule::answer(const Question& question, bool isRight, Day today)
{
    if (!isOpen(question))
        return;
    if (!question.before && m_drills.size() >= mostDrills)
        m_drills.erase(
            std::ranges::min_element(m_drills, {}, [](const auto& each) { return each.second.last; }));
    const int right = std::min<int>(timesRight(question.key), intervals.size()) + 1;
    m_drills[question.key] = {isRight ? right : 0, today};
}

void DrillSchedule::changeKey(const std::string& from, const std::string& to)
{
    if (auto entry = m_drills.extract(from))
        m_drills.try_emplace(to, entry.mapped());
}

} // namespace estaminet
