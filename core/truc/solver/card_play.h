#pragma once

#include "core/cards/card_set.h"
#include "core/truc/table.h"

namespace estaminet::truc {

/// The cards played in a round so far, without the stakes.
struct CardPlay {
    Tricks tricks;
    Seat leader{};
    std::optional<Card> lead;

    static CardPlay of(const Table& table) { return {table.tricks, table.leader(), table.lead}; }

    Seat turn() const { return lead ? opponentOf(leader) : leader; }
    int cardsHeld(Seat seat) const { return handSize - tricks.size() - (lead && seat == leader ? 1 : 0); }

    CardPlay after(Card card) const
    {
        CardPlay next = *this;
        next.lead = lead ? std::nullopt : std::optional(card);
        if (lead) {
            next.tricks.append({leader, *lead, card});
            next.leader = next.tricks.back().winner().value_or(leader);
        }
        return next;
    }
};

/// How a round ends for one seat, worst first.
enum class Fate : std::uint8_t { Lost, Void, Won };

/// Who takes a round that ends so for the seat.
constexpr std::optional<Seat> winnerBy(Fate fate, Seat seat)
{
    return fate == Fate::Void ? std::nullopt : std::optional(fate == Fate::Won ? seat : opponentOf(seat));
}

/// How the round ends if both play their best with their hands face up.
Fate openFate(const CardPlay& play, Seat seat, CardSet own, CardSet opponents);

/// The same if the opponent holds the weakest, or the strongest, of the unseen cards.
Fate bestFate(const CardPlay& play, Seat seat, CardSet own, CardSet unseen);
Fate worstFate(const CardPlay& play, Seat seat, CardSet own, CardSet unseen);

CardSet strongestOf(CardSet cards, int count);

} // namespace estaminet::truc
