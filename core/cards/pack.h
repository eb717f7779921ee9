#pragma once

#include "core/base/result.h"
#include "core/cards/card.h"
#include "core/cards/random.h"

#include <array>
#include <string>
#include <string_view>

namespace estaminet {

struct PackError {
    enum class Kind { NotACard, RepeatedCard, MissingCard };
    Kind kind;
    std::string word;
};

/// All 32 cards, each once, top first.
class Pack {
public:
    /// A new pack, in card order.
    Pack();
    static Pack shuffled(Random& random);
    static Result<Pack, PackError> parse(std::string_view text);

    /// The pack with its top `count` cards moved underneath.
    Pack cut(int count) const;
    /// The pack with the cards at two positions exchanged.
    Pack swapped(int first, int second) const;

    Card operator[](int position) const { return m_cards[position]; }
    auto begin() const { return m_cards.begin(); }
    auto end() const { return m_cards.end(); }

    friend bool operator==(const Pack&, const Pack&) = default;

private:
    std::array<Card, cardsInPack> m_cards;
};

std::string toString(const Pack& pack);

} // namespace estaminet
