#include "core/truc/players/odds.h"

#include "core/truc/solver/card_play.h"
#include "core/truc/solver/hand.h"

namespace estaminet::truc {
namespace {

CardPlay cardPlayOf(const Table& table)
{
    return {table.tricks, table.leader(), table.lead};
}

double oddsOf(const View& view, const CardPlay& play, CardSet own)
{
    const CardSet unseen = view.unseen();
    int hands = 0;
    int halves = 0;
    for (const Hand& hand : Hand::all(play.cardsHeld(opponentOf(view.seat)))) {
        if (const int ways = hand.waysFrom(unseen); ways > 0) {
            hands += ways;
            halves += ways * static_cast<int>(openFate(play, view.seat, own, *hand.takenFrom(unseen)));
        }
    }
    return halves / (2.0 * hands);
}

} // namespace

double roundOdds(const View& view)
{
    return oddsOf(view, cardPlayOf(view.table), view.hand);
}

double roundOddsAfter(const View& view, Card card)
{
    return oddsOf(view, cardPlayOf(view.table).after(card), view.hand - CardSet{card});
}

bool cannotLose(const View& view)
{
    return worstFate(cardPlayOf(view.table), view.seat, view.hand, view.unseen()) != Fate::Lost;
}

bool cannotWin(const View& view)
{
    return bestFate(cardPlayOf(view.table), view.seat, view.hand, view.unseen()) != Fate::Won;
}

bool plainlyCannotWin(const View& view)
{
    const CardSet unplayed = CardSet::all() - view.table.playedCards();
    return bestFate(cardPlayOf(view.table), view.seat, strongestOf(unplayed, view.hand.size()), unplayed) !=
           Fate::Won;
}

} // namespace estaminet::truc
