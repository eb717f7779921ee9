#pragma once

#include "core/troeven/solver/move_order.h"
#include "core/troeven/solver/proof_table.h"

#include <stop_token>

namespace estaminet::troeven::search {

/// Null-window alpha-beta. Each step asks whether the side to play takes `needed` of the `left` points in the
/// hands and on the table. The answer is a bound: at least `needed` for yes, and less for no.
class Search {
public:
    Search() = default;
    /// Once a stop is requested, every answer comes at once and means nothing.
    explicit Search(std::stop_token stop) : m_stop(std::move(stop)) {}

    int bound(const OpenHands& hands, OpenTrick trick, int left, int needed);

    /// What worked in one deal misleads in the next.
    void forgetHistory() { m_history = {}; }
    std::int64_t nodes() const { return m_nodes; }

private:
    Proof startTrick(const OpenHands& hands, int left, int needed);
    /// `goodCard` is tried first, and becomes the card that worked if one did.
    template <int Place>
    Proof choose(const OpenHands& hands, OpenTrick trick, int left, int needed, CardSet& goodCard);
    /// Still from the side of the place that has just played.
    template <int Place>
    Proof afterCard(const OpenHands& hands, OpenTrick trick, int left, int needed);

    ProofTable m_proofs;
    History m_history;
    std::int64_t m_nodes = 0;
    std::stop_token m_stop;
};

} // namespace estaminet::troeven::search
