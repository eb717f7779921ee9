#pragma once

#include "core/game/memory.h"
#include "ui/adapters/recall.h"

#include <atomic>
#include <mutex>

namespace estaminet::ui {

/// What a computer player that learns knows: the rounds of the person's earlier games, then those of this
/// one.
template <GameRules Rules>
class RememberedRounds {
public:
    explicit RememberedRounds(Recall recall = {}) : m_recall(std::move(recall)) {}

    /// For a worker. Only the first call does anything.
    void recall()
    {
        std::call_once(m_once, [this] {
            for (const auto& [record, opponent] : m_recall ? m_recall() : std::vector<PastGame>{})
                std::ranges::copy(roundsSeen<Rules>(record, opponent), std::back_inserter(m_earlier));
            m_isRecalled = true;
        });
    }

    /// Never waits: until the earlier games are recalled, it leaves them out.
    std::vector<typename Rules::View> seenFrom(Seat seat, const Record& thisGame) const
    {
        auto rounds = roundsSeen<Rules>(thisGame, seat);
        if (m_isRecalled)
            rounds.insert(rounds.begin(), m_earlier.begin(), m_earlier.end());
        return rounds;
    }

private:
    Recall m_recall;
    std::once_flag m_once;
    std::atomic<bool> m_isRecalled = false;
    std::vector<typename Rules::View> m_earlier;
};

} // namespace estaminet::ui
