#pragma once

#include "core/troeven/action.h"
#include "core/troeven/table.h"

#include <vector>

namespace estaminet::troeven {

/// All that one seat knows.
struct View {
    Table table;
    Seat seat{};
    CardSet hand;
    BoundedList<Card, handSize> asDealt; ///< This seat's cards in the order they came.

    /// The cards that the other three may hold.
    CardSet unseen() const { return CardSet::all() - hand - table.playedCards(); }

    /// Why this seat may not take an action now.
    [[nodiscard]] std::optional<Refusal> check(const Action& action) const;
    /// Both are empty out of turn.
    std::vector<Action> legalActions() const;
    CardSet legalCards() const;

    friend bool operator==(const View&, const View&) = default;
};

} // namespace estaminet::troeven
