#pragma once

#include "core/truc/table.h"

#include <vector>

namespace estaminet::truc {

/// All that one seat knows.
struct View {
    Table table;
    Seat seat{};
    CardSet hand;
    CardSet putAside;                    ///< The hand that this seat gave up in a redeal.
    BoundedList<Card, handSize> asDealt; ///< This seat's three cards in the order they came.

    /// The cards that the opponent's hand may hold.
    CardSet unseen() const { return CardSet::all() - hand - putAside - table.playedCards(); }

    /// Why this seat may not take an action now.
    [[nodiscard]] std::optional<Refusal> check(const Action& action) const;
    /// Out of turn that is only the seat's own fold.
    std::vector<Action> legalActions() const;

    friend bool operator==(const View&, const View&) = default;
};

} // namespace estaminet::truc
