#include "core/cards/card.h"

namespace estaminet {
namespace {

// Upper case, then lower case.
constexpr std::string_view suitLetters = "CDHScdhs";
constexpr std::string_view rankLetters = "789TJQKA789tjqka";

template <class Value, std::size_t Count>
std::optional<Value> parseLetter(std::string_view word, std::string_view letters,
                                 const std::array<Value, Count>& values)
{
    const std::size_t found = word.size() == 1 ? letters.find(word.front()) : std::string_view::npos;
    if (found == std::string_view::npos)
        return std::nullopt;
    return values[found % Count];
}

} // namespace

std::string toString(Suit suit)
{
    return {suitLetters[static_cast<int>(suit)]};
}

std::string toString(Card card)
{
    return {rankLetters[static_cast<int>(card.rank())], suitLetters[static_cast<int>(card.suit())]};
}

std::optional<Suit> parseSuit(std::string_view word)
{
    return parseLetter(word, suitLetters, allSuits);
}

std::optional<Card> parseCard(std::string_view word)
{
    if (word.empty())
        return std::nullopt;
    const std::string_view rankPart = word.substr(0, word.size() - 1);
    const auto rank = rankPart == "10" ? Rank::Ten : parseLetter(rankPart, rankLetters, allRanks);
    const auto suit = parseSuit(word.substr(word.size() - 1));
    if (!rank || !suit)
        return std::nullopt;
    return Card(*rank, *suit);
}

} // namespace estaminet
