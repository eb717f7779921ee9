#pragma once

#include "core/base/dates.h"
#include "core/base/result.h"
#include "core/game/stored_error.h"

#include <array>
#include <map>

namespace estaminet {

/// When each drill is next due. That is all about training that does not follow from the records.
class DrillSchedule {
public:
    /// The days until a mistake comes back, after it has been answered rightly so many times in a row. After
    /// the last it is learnt.
    static constexpr std::array intervals{0, 1, 3, 7, 21};

    struct Entry {
        int timesRight = 0;
        Day last{};
        friend bool operator==(const Entry&, const Entry&) = default;
    };

    /// A drill, as it stood when it was asked.
    struct Question {
        std::string key;
        std::optional<Entry> before{};
    };

    static Result<DrillSchedule, StoredError> parse(std::string_view text);
    std::string text() const;

    bool has(const std::string& key) const { return m_drills.contains(key); }
    int timesRight(const std::string& key) const { return has(key) ? m_drills.at(key).timesRight : 0; }
    /// A new drill is due. So is one last answered after today, since the clock must have been wrong.
    bool isDue(const std::string& key, Day today) const;

    Question ask(const std::string& key) const;
    /// Whether it has not been answered since it was asked, in this window or another.
    bool isOpen(const Question& question) const { return ask(question.key).before == question.before; }
    /// Only the first answer to a question counts.
    void answer(const Question& question, bool isRight, Day today);
    void changeKey(const std::string& from, const std::string& to);

private:
    std::map<std::string, Entry> m_drills;
};

} // namespace estaminet
