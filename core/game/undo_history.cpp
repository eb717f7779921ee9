#include "core/game/undo_history.h"

#include <algorithm>

namespace estaminet {

UndoHistory::UndoHistory(Record record, std::vector<Decision> decisions)
    : m_record(std::move(record)), m_decisions(std::move(decisions)), m_now(endOf(m_record))
{
}

std::span<const Decision> UndoHistory::past() const
{
    return {m_decisions.begin(), std::ranges::lower_bound(m_decisions, m_now, {}, &Decision::before)};
}

void UndoHistory::addRound(const Pack& pack)
{
    if (m_now == end() || m_record.rounds[m_now.rounds].pack != pack) {
        dropFuture();
        m_record.rounds.push_back({pack, {}});
    }
    m_now = {m_now.rounds + 1, 0};
}

void UndoHistory::addAction(Seat seat, const std::string& action, bool forced)
{
    if (m_now == end() || m_record.rounds[m_now.rounds - 1].actions[m_now.actions] != action) {
        dropFuture();
        m_record.rounds.back().actions.push_back(action);
        m_decisions.push_back({m_now, seat, forced});
    }
    ++m_now.actions;
}

void UndoHistory::dropFuture()
{
    m_decisions.resize(past().size());
    m_record = upTo(std::move(m_record), m_now);
}

} // namespace estaminet
