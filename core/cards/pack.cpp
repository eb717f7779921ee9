#include "core/cards/pack.h"

#include "core/base/words.h"
#include "core/cards/card_set.h"

#include <algorithm>

namespace estaminet {

Pack::Pack()
{
    std::ranges::copy(CardSet::all(), m_cards.begin());
}

Pack Pack::shuffled(Random& random)
{
    Pack pack;
    random.shuffle(pack.m_cards);
    return pack;
}

Result<Pack, PackError> Pack::parse(std::string_view text)
{
    Pack pack;
    CardSet seen;
    for (const std::string_view word : splitWords(text)) {
        const auto card = parseCard(word);
        if (!card)
            return PackError{PackError::Kind::NotACard, std::string(word)};
        if (seen.contains(*card))
            return PackError{PackError::Kind::RepeatedCard, toString(*card)};
        pack.m_cards[seen.size()] = *card;
        seen.insert(*card);
    }
    if (seen != CardSet::all())
        return PackError{PackError::Kind::MissingCard, toString((CardSet::all() - seen).lowest())};
    return pack;
}

Pack Pack::cut(int count) const
{
    Pack pack = *this;
    std::ranges::rotate(pack.m_cards, pack.m_cards.begin() + count);
    return pack;
}

Pack Pack::swapped(int first, int second) const
{
    Pack pack = *this;
    std::swap(pack.m_cards[first], pack.m_cards[second]);
    return pack;
}

std::string toString(const Pack& pack)
{
    std::string text;
    for (const Card card : pack)
        text.append(text.empty() ? "" : " ").append(toString(card));
    return text;
}

} // namespace estaminet
