#pragma once

#include "core/cards/card_set.h"
#include "core/truc/trick.h"

#include <span>

namespace estaminet::truc {

constexpr int strength(Card card)
{
    return strength(card.rank());
}

/// A card that stands for all four of a strength.
constexpr Card cardOfStrength(int strength)
{
    return {weakestFirst[strength], Suit::Clubs};
}

/// Up to three cards without their suits: their strengths, weakest first.
class Hand {
public:
    Hand() = default;
    explicit Hand(CardSet cards);
    /// The 8 hands of one card, the 36 of two or the 120 of three, in the order of `index`.
    static std::span<const Hand> all(int size);

    int size() const { return m_size; }
    int operator[](int position) const { return m_strengths[position]; }
    auto begin() const { return m_strengths.begin(); }
    auto end() const { return m_strengths.begin() + m_size; }
    bool holds(int strength) const { return std::find(begin(), end(), strength) != end(); }
    /// Hands are numbered by their highest card, then by the next.
    int index() const;

    Hand with(int strength) const;
    Hand without(int strength) const;
    /// Cards of these strengths, taken from those available. It is empty if they run short.
    std::optional<CardSet> takenFrom(CardSet available) const;
    /// In how many ways the hand can be chosen from those available.
    int waysFrom(CardSet available) const;

private:
    std::array<std::uint8_t, handSize> m_strengths{};
    std::uint8_t m_size = 0;
};

} // namespace estaminet::truc
