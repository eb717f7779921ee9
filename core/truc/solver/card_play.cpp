#include "core/truc/solver/card_play.h"

#include <ranges>

namespace estaminet::truc {
namespace {

/// The first cards in an order of ranks.
template <class Ranks>
CardSet firstOf(CardSet cards, int count, const Ranks& ranks)
{
    CardSet first;
    for (auto rank = ranks.begin(); count > 0; ++rank) {
        for (const Card card : cards& CardSet::of(*rank)) {
            if (count-- > 0)
                first.insert(card);
        }
    }
    return first;
}

} // namespace

Fate openFate(const CardPlay& play, Seat seat, CardSet own, CardSet opponents)
{
    if (!play.lead) {
        if (const auto winner = roundWinner(play.tricks))
            return winner == seat ? Fate::Won : Fate::Lost;
        if (play.tricks.full())
            return Fate::Void;
    }
    const bool ownTurn = play.turn() == seat;
    Fate best = ownTurn ? Fate::Lost : Fate::Won;
    for (const Card card : ownTurn ? own : opponents) {
        if (ownTurn)
            best = std::max(best, openFate(play.after(card), seat, own - CardSet{card}, opponents));
        else
            best = std::min(best, openFate(play.after(card), seat, own, opponents - CardSet{card}));
        if (best == (ownTurn ? Fate::Won : Fate::Lost))
            break;
    }
    return best;
}

Fate bestFate(const CardPlay& play, Seat seat, CardSet own, CardSet unseen)
{
    return openFate(play, seat, own, firstOf(unseen, play.cardsHeld(opponentOf(seat)), weakestFirst));
}

Fate worstFate(const CardPlay& play, Seat seat, CardSet own, CardSet unseen)
{
    return openFate(play, seat, own, strongestOf(unseen, play.cardsHeld(opponentOf(seat))));
}

CardSet strongestOf(CardSet cards, int count)
{
    return firstOf(cards, count, std::views::reverse(weakestFirst));
}

} // namespace estaminet::truc
