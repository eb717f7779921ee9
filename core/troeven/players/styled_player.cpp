#include "core/troeven/players/styled_player.h"

#include "core/troeven/players/common_sense.h"

namespace estaminet::troeven {
namespace {

/// The position as it seems to a player who recalls only the latest tricks, and the points.
Position asRecalled(const Table& table, int tricksRecalled)
{
    Position position = Position::opening(table.caller(), *table.trumps);
    for (const Card card : cardsInOrder(table)) {
        position.play(card);
        if (handSize - position.tricksLeft() + tricksRecalled <= table.tricks.size() &&
            position.cardsInTrick == 0) {
            position.played = {};
            position.ruledOut = {};
        }
    }
    return position;
}

} // namespace

Card StyledPlayer::chooseCard(const View& view, Random& random, const std::stop_token& /*stop*/)
{
    const CardSet sensible = sensibleCards(Position::of(view.table), view.hand);
    const Position position = asRecalled(view.table, m_style.tricksRecalled);
    if (random.fraction() < m_style.habit)
        return cardByHabit(sensible, position, view.hand, m_style.pointsWorthATrump);
    return favouriteOf(sensible, position, view.hand);
}

Card StyledPlayer::favouriteOf(CardSet cards, const Position& position, CardSet hand) const
{
    const PerCard<Liking> likings = Policy::fitted().likings(position, hand);
    return *std::ranges::max_element(cards, {}, [&](Card card) {
        const bool cashesAnAce = card.rank() == Rank::Ace && position.wouldWin(card);
        return likings[position.choiceFor(card, hand).index()] +
               (card.suit() == position.trumps ? m_style.forTrumps : 0) +
               (cashesAnAce ? m_style.forCashingAces : 0);
    });
}

} // namespace estaminet::troeven
