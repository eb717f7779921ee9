#pragma once

#include "core/troeven/solver/holding.h"
#include "core/troeven/table.h"

namespace estaminet::troeven {

/// The public side of a round once trumps are named: a Table cut down to what a search needs, and quick to
/// play on. It trusts that each card is legal.
struct Position {
    Suit trumps{};
    Seat caller{};
    Seat turn{};
    CardSet played;
    PerSeat<CardSet, seatCount> ruledOut; ///< The suits that each seat has shown it lacks.
    PerSide<int> points;
    PerSide<int> tricks;

    int cardsInTrick = 0; ///< The fields below mean nothing while this is 0.
    std::array<Card, seatCount> trick{};
    Suit led{};
    Card best;
    Seat winner{};
    int trickPoints = 0;

    static constexpr Position opening(Seat caller, Suit trumps)
    {
        return {.trumps = trumps, .caller = caller, .turn = caller};
    }
    /// Trumps must be named.
    static Position of(const Table& table);

    constexpr int tricksLeft() const { return handSize - tricks[Side::Even] - tricks[Side::Odd]; }
    constexpr bool isOver() const { return played == CardSet::all(); }
    constexpr bool partnerIsWinning() const { return cardsInTrick > 0 && winner == partnerOf(turn); }
    constexpr bool wouldWin(Card card) const { return cardsInTrick == 0 || beats(card, best, trumps); }
    constexpr CardSet legalCards(CardSet hand) const
    {
        return cardsInTrick == 0 ? hand : legalReplies(hand, led, trumps);
    }
    constexpr CardSet unseenFrom(CardSet hand) const { return CardSet::all() - hand - played; }
    /// The cards that the opponents who have yet to play to this trick may hold.
    constexpr CardSet stillToCome(CardSet hand) const
    {
        CardSet cards;
        for (int places = 1; cardsInTrick + places < seatCount; places += 2)
            cards = cards | (unseenFrom(hand) - ruledOut[clockwise(turn, places)]);
        return cards;
    }
    /// The legal cards, less those that do just what a lower one does.
    constexpr CardSet choices(CardSet hand) const
    {
        return distinctCards(legalCards(hand),
                             unseenFrom(hand) | (cardsInTrick > 0 ? CardSet{best} : CardSet{}));
    }
    /// The choice that stands for a legal card.
    constexpr Card choiceFor(Card card, CardSet hand) const
    {
        return (choices(hand).inSuit(card.suit()) - cardsAbove(card)).highest();
    }

    constexpr void play(Card card)
    {
        if (cardsInTrick == 0) {
            led = card.suit();
            trickPoints = 0;
        } else if (card.suit() != led && card.suit() != trumps) {
            // A trump proves nothing, since a player who can follow may trump.
            ruledOut[turn] = ruledOut[turn] | CardSet::of(led);
        }
        if (wouldWin(card)) {
            best = card;
            winner = turn;
        }
        trick[cardsInTrick] = card;
        played.insert(card);
        trickPoints += cardPoints(card);
        turn = clockwise(turn);
        if (++cardsInTrick == seatCount) {
            points[sideOf(winner)] += trickPoints;
            ++tricks[sideOf(winner)];
            turn = winner;
            cardsInTrick = 0;
        }
    }
};

/// The cards of the round so far, in the order played.
BoundedList<Card, cardsInPack> cardsInOrder(const Table& table);

} // namespace estaminet::troeven
