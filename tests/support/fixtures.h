#pragma once

#include "core/base/words.h"
#include "core/cards/card_set.h"
#include "core/game/rules.h"

#include <stdexcept>

// Helpers that let a test read like the game it describes. A fixture that is wrong throws.
namespace estaminet::testing {

inline Card card(std::string_view word)
{
    return parseCard(word).value();
}

inline CardSet cards(std::string_view text)
{
    CardSet set;
    for (const std::string_view word : splitWords(text))
        set.insert(card(word));
    return set;
}

/// A pack that begins with these cards, with the others under them in card order.
inline Pack packStarting(const std::string& top)
{
    std::string text = top;
    for (const Card other : CardSet::all() - cards(top))
        text.append(" ").append(toString(other));
    return *Pack::parse(text);
}

/// Applies actions in the record's spelling: "trump H AH TD", "raise accept 7S fold 1".
template <GameRules Rules, class Target>
void playOn(Target& target, std::string_view actions)
{
    std::string text;
    for (const std::string_view word : splitWords(actions)) {
        text.append(" ").append(word);
        if (word == "trump" || word == "fold")
            continue;
        if (target.apply(Rules::parse(text).value()))
            throw std::invalid_argument("the fixture's action was refused:" + text);
        text.clear();
    }
}

template <class Target>
void dealOn(Target& target, const Pack& pack)
{
    if (target.deal(pack))
        throw std::invalid_argument("the fixture's deal was refused");
}

} // namespace estaminet::testing
