#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace estaminet {

enum class Suit : std::uint8_t { Clubs, Diamonds, Hearts, Spades };
enum class Rank : std::uint8_t { Seven, Eight, Nine, Ten, Jack, Queen, King, Ace };

inline constexpr std::array allSuits{Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades};
inline constexpr std::array allRanks{Rank::Seven, Rank::Eight, Rank::Nine, Rank::Ten,
                                     Rank::Jack,  Rank::Queen, Rank::King, Rank::Ace};
inline constexpr int ranksInSuit = 8;
inline constexpr int cardsInPack = 32;

/// One of the 32 cards. Cards sort by suit, then rank; which one wins a trick is each game's own affair.
class Card {
public:
    constexpr Card() = default;
    constexpr Card(Rank rank, Suit suit)
        : m_index(static_cast<std::uint8_t>(static_cast<int>(suit) * ranksInSuit + static_cast<int>(rank)))
    {
    }
    static constexpr Card fromIndex(int index)
    {
        Card card;
        card.m_index = static_cast<std::uint8_t>(index);
        return card;
    }

    constexpr Rank rank() const { return static_cast<Rank>(m_index % ranksInSuit); }
    constexpr Suit suit() const { return static_cast<Suit>(m_index / ranksInSuit); }
    constexpr int index() const { return m_index; }

    friend constexpr auto operator<=>(Card, Card) = default;

private:
    std::uint8_t m_index = 0;
};

/// The record's spelling: "H", "TH".
std::string toString(Suit suit);
std::string toString(Card card);

/// Reads the record's spelling in either case, and "10H" for "TH".
std::optional<Suit> parseSuit(std::string_view word);
std::optional<Card> parseCard(std::string_view word);

} // namespace estaminet
