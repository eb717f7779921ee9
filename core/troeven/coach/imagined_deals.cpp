#include "core/troeven/coach/imagined_deals.h"

#include "core/base/match.h"

namespace estaminet::troeven {

ImaginedDeals::ImaginedDeals(const View& view, Seed seed)
    : m_seat(view.seat), m_hand(view.hand), m_random(seed)
{
    if (view.table.trumps)
        m_belief.emplace(view);
}

std::vector<WeightedWorld> ImaginedDeals::nextBatch(int dealt, int kept)
{
    if (m_belief)
        return m_belief->imagine(dealt, kept, m_random);
    const CardSet unseen = CardSet::all() - m_hand;
    std::vector<Card> stock(unseen.begin(), unseen.end());
    std::vector<WeightedWorld> worlds(kept, {{Position::opening(m_seat, Suit{})}, 1});
    for (auto& [world, weight] : worlds) {
        m_random.shuffle(stock);
        world.hands[m_seat] = m_hand;
        for (int place = 0; place < std::ssize(stock); ++place)
            world.hands[clockwise(m_seat, 1 + place / packetSize)].insert(stock[place]);
    }
    return worlds;
}

World after(World world, const Action& action)
{
    match(
        action, [&](Card card) { world.play(card); },
        [&](NameTrumps call) { world.position.trumps = call.suit; });
    return world;
}

} // namespace estaminet::troeven
