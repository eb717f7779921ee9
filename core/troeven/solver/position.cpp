#include "core/troeven/solver/position.h"

namespace estaminet::troeven {

Position Position::of(const Table& table)
{
    Position position = opening(table.caller(), *table.trumps);
    for (const Card card : cardsInOrder(table))
        position.play(card);
    return position;
}

BoundedList<Card, cardsInPack> cardsInOrder(const Table& table)
{
    BoundedList<Card, cardsInPack> cards;
    for (const Trick& taken : table.tricks) {
        for (const Card card : taken.cards)
            cards.append(card);
    }
    for (const Card card : table.trick.cards)
        cards.append(card);
    return cards;
}

} // namespace estaminet::troeven
