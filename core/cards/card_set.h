#pragma once

#include "core/cards/card.h"

#include <bit>
#include <cstdint>
#include <initializer_list>
#include <iterator>

namespace estaminet {

/// A set of cards in one word: a byte for each suit, a bit for each rank. It iterates in card order.
class CardSet {
public:
    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = Card;
        using difference_type = int;
        using pointer = void;
        using reference = Card;

        constexpr Iterator() = default;
        constexpr explicit Iterator(std::uint32_t rest) : m_rest(rest) {}
        constexpr Card operator*() const { return Card::fromIndex(std::countr_zero(m_rest)); }
        constexpr Iterator& operator++()
        {
            m_rest &= m_rest - 1;
            return *this;
        }
        constexpr Iterator operator++(int)
        {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        friend constexpr bool operator==(Iterator, Iterator) = default;

    private:
        std::uint32_t m_rest = 0;
    };

    constexpr CardSet() = default;
    constexpr CardSet(std::initializer_list<Card> cards)
    {
        for (const Card card : cards)
            insert(card);
    }
    static constexpr CardSet fromBits(std::uint32_t bits)
    {
        CardSet set;
        set.m_bits = bits;
        return set;
    }
    static constexpr CardSet all() { return fromBits(0xFFFFFFFFU); }
    static constexpr CardSet of(Suit suit)
    {
        return fromBits(0xFFU << (static_cast<int>(suit) * ranksInSuit));
    }
    static constexpr CardSet of(Rank rank) { return fromBits(0x01010101U << static_cast<int>(rank)); }

    constexpr std::uint32_t bits() const { return m_bits; }
    constexpr int size() const { return std::popcount(m_bits); }
    constexpr bool empty() const { return m_bits == 0; }
    constexpr bool contains(Card card) const { return (m_bits >> card.index() & 1U) != 0; }
    constexpr CardSet inSuit(Suit suit) const { return *this & of(suit); }
    /// The first and last card in card order. The set must not be empty.
    constexpr Card lowest() const { return *begin(); }
    constexpr Card highest() const { return Card::fromIndex(cardsInPack - 1 - std::countl_zero(m_bits)); }

    constexpr void insert(Card card) { m_bits |= 1U << card.index(); }
    constexpr void erase(Card card) { m_bits &= ~(1U << card.index()); }

    constexpr Iterator begin() const { return Iterator(m_bits); }
    constexpr Iterator end() const { return {}; }

    friend constexpr CardSet operator|(CardSet a, CardSet b) { return fromBits(a.m_bits | b.m_bits); }
    friend constexpr CardSet operator&(CardSet a, CardSet b) { return fromBits(a.m_bits & b.m_bits); }
    friend constexpr CardSet operator-(CardSet a, CardSet b) { return fromBits(a.m_bits & ~b.m_bits); }
    friend constexpr bool operator==(CardSet, CardSet) = default;

private:
    std::uint32_t m_bits = 0;
};

} // namespace estaminet
