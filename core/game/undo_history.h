#pragma once

#include "core/game/timeline.h"

#include <span>
#include <vector>

namespace estaminet {

/// A game's record as far as redo can take it, and the moment at which the game stands.
class UndoHistory {
public:
    /// Stands at the record's end. `decisions` are all of the record's, in order.
    UndoHistory(Record record, std::vector<Decision> decisions);

    Moment now() const { return m_now; }
    Moment end() const { return endOf(m_record); }
    const Record& wholeRecord() const { return m_record; }
    Record recordSoFar() const { return upTo(m_record, m_now); }
    std::span<const Decision> past() const;
    /// The decisions that have been undone, from the one that is due now.
    std::span<const Decision> future() const { return std::span(m_decisions).subspan(past().size()); }

    /// Each keeps the future if it is what came next there, and drops it otherwise.
    void addRound(const Pack& pack);
    void addAction(Seat seat, const std::string& action, bool forced);
    /// The moment must be one of the record's.
    void goTo(Moment moment) { m_now = moment; }

private:
    void dropFuture();

    Record m_record;
    std::vector<Decision> m_decisions;
    Moment m_now;
};

} // namespace estaminet
