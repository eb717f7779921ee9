#include "core/troeven/players/regular.h"

#include "core/troeven/players/common_sense.h"
#include "core/troeven/players/payoff.h"
#include "core/troeven/players/rules_of_thumb.h"
#include "core/troeven/players/world_dealer.h"

namespace estaminet::troeven {
namespace {

constexpr int worldsImagined = 300;
// In lines. The beginner's card stands unless another is better by more than this.
constexpr double worthOfTheUsualCard = worthOfAPoint / 2;

CardSet playedByCaller(const Table& table)
{
    CardSet cards;
    Position position = Position::opening(table.caller(), *table.trumps);
    for (const Card card : cardsInOrder(table)) {
        if (position.turn == table.caller())
            cards.insert(card);
        position.play(card);
    }
    return cards;
}

CardSet anyPacketOf(CardSet hand, Random& random)
{
    std::array<Card, handSize> cards;
    std::ranges::copy(hand, cards.begin());
    random.shuffle(cards);
    return {cards[0], cards[1], cards[2], cards[3]};
}

/// A deal in which the caller named a longest suit. The tries are few, since a person may call anything.
World dealToFitTheCall(const WorldDealer& dealer, CardSet callerPlayed, Random& random)
{
    constexpr int tries = 6;
    for (int tried = 1;; ++tried) {
        const World world = dealer.deal(random);
        const CardSet packet = anyPacketOf(world.hands[world.position.caller] | callerPlayed, random);
        if (tried == tries || longestSuit(packet) == world.position.trumps)
            return world;
    }
}

} // namespace

Card Regular::chooseCard(const View& view, Random& random, const std::stop_token& stop)
{
    const Side us = sideOf(view.seat);
    const WorldDealer dealer(view);
    const CardSet sensible = sensibleCards(Position::of(view.table), view.hand);
    const CardSet callerPlayed = playedByCaller(view.table);

    std::array<double, cardsInPack> worth{};
    worth[cardByRulesOfThumb(Position::of(view.table), view.hand).index()] =
        worthOfTheUsualCard * worldsImagined;
    for (int imagined = 0; imagined < worldsImagined && !stop.stop_requested(); ++imagined) {
        const World world = view.seat == view.table.caller() ? dealer.deal(random)
                                                             : dealToFitTheCall(dealer, callerPlayed, random);
        for (const Card card : sensible) {
            const Position end = playOut(world.after(card), cardByRulesOfThumb);
            worth[card.index()] += worthFor(us, view.table, end);
        }
    }
    return *std::ranges::max_element(sensible, {}, [&](Card card) { return worth[card.index()]; });
}

} // namespace estaminet::troeven
