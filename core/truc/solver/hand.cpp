#include "core/truc/solver/hand.h"

#include <vector>

namespace estaminet::truc {

Hand::Hand(CardSet cards)
{
    for (const Card card : cards)
        *this = with(strength(card));
}

std::span<const Hand> Hand::all(int size)
{
    static const auto bySize = [] {
        std::array<std::vector<Hand>, handSize + 1> hands{{{Hand{}}}};
        for (int held = 0; held < handSize; ++held) {
            for (int highest = 0; highest < ranksInSuit; ++highest) {
                for (const Hand& rest : hands[held]) {
                    if (held == 0 || rest[held - 1] <= highest)
                        hands[held + 1].push_back(rest.with(highest));
                }
            }
        }
        return hands;
    }();
    return bySize[size];
}

int Hand::index() const
{
    // The combinatorial number system; places past the end hold 0 and add nothing.
    const auto [low, middle, high] = m_strengths;
    return low + middle * (middle + 1) / 2 + high * (high + 1) * (high + 2) / 6;
}

Hand Hand::with(int strength) const
{
    assert(m_size < handSize);
    Hand larger = *this;
    auto carried = static_cast<std::uint8_t>(strength);
    for (int position = 0; position < handSize; ++position) {
        if (position == size() || (position < size() && carried < larger.m_strengths[position]))
            std::swap(carried, larger.m_strengths[position]);
    }
    ++larger.m_size;
    return larger;
}

Hand Hand::without(int strength) const
{
    Hand smaller;
    const auto dropped = std::find(begin(), end(), strength);
    for (auto card = begin(); card != end(); ++card) {
        if (card != dropped)
            smaller = smaller.with(*card);
    }
    return smaller;
}

std::optional<CardSet> Hand::takenFrom(CardSet available) const
{
    CardSet taken;
    for (const int strength : *this) {
        const CardSet left = (available - taken) & CardSet::of(weakestFirst[strength]);
        if (left.empty())
            return std::nullopt;
        taken.insert(left.lowest());
    }
    return taken;
}

int Hand::waysFrom(CardSet available) const
{
    int ways = 1;
    int alike = 0;
    for (int position = 0; position < size(); ++position) {
        alike = position > 0 && m_strengths[position] == m_strengths[position - 1] ? alike + 1 : 0;
        const int cards = (available & CardSet::of(weakestFirst[m_strengths[position]])).size();
        ways = ways * (cards - alike) / (alike + 1);
    }
    return ways;
}

} // namespace estaminet::truc
