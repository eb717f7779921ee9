#pragma once

#include "core/base/result.h"

#include <QCoreApplication>
#include <QDate>

#include <map>

namespace estaminet::app {

/// When each drill is next due. That is all about training that does not follow from the records.
class DrillSchedule {
    Q_DECLARE_TR_FUNCTIONS(DrillSchedule)

public:
    /// The days until a mistake comes back, after it has been answered rightly so many times in a row. After
    /// the last it is learnt.
    static constexpr std::array intervals{0, 1, 3, 7, 21};

    /// An error is a sentence.
    static Result<DrillSchedule, QString> parse(const QByteArray& text);
    QByteArray text() const;

    bool has(const QString& drill) const { return m_drills.contains(drill); }
    int timesRight(const QString& drill) const { return has(drill) ? m_drills.at(drill).timesRight : 0; }
    /// A new drill is due. So is one last answered after today, since the clock must have been wrong.
    bool isDue(const QString& drill, QDate today) const;
    void answer(const QString& drill, bool isRight, QDate today);

private:
    struct Entry {
        int timesRight = 0;
        QDate last;
    };

    std::map<QString, Entry> m_drills;
};

} // namespace estaminet::app
