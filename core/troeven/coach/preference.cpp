#include "core/troeven/coach/preference.h"

#include "core/troeven/players/common_sense.h"
#include "core/troeven/players/payoff.h"

namespace estaminet::troeven {
namespace {

// Figures that are so close count as the same.
constexpr double sameValue = 0.01;
constexpr double sameSoundness = 0.03;
constexpr double sameRisk = 0.02;

bool outdoes(const View& view, const Action& one, const Action& other)
{
    if (!view.table.trumps)
        return false;
    const Card card = std::get<Card>(one);
    const Card rival = std::get<Card>(other);
    const Position position = Position::of(view.table);
    const auto [low, high] = std::minmax({card.index(), rival.index()});
    const CardSet between = cardsAbove(Card::fromIndex(low)) - cardsAbove(Card::fromIndex(high));
    if (card.suit() != rival.suit() || cardPoints(card) == cardPoints(rival) ||
        !(between & view.unseen()).empty() || position.wouldWin(card) != position.wouldWin(rival))
        return false;
    const std::optional<Side> takers = sureTakers(position, view.hand, card);
    return takers && (takers == sideOf(view.seat)) == (cardPoints(card) > cardPoints(rival));
}

void keepBest(std::vector<Candidate>& candidates, double margin, const auto& merit)
{
    const double best = merit(std::ranges::max(candidates, {}, merit));
    std::erase_if(candidates, [&](const Candidate& each) { return merit(each) < best - margin; });
}

} // namespace

std::optional<Side> sureTakers(const Position& before, CardSet hand, Card card)
{
    Position position = before;
    position.play(card);
    const Side ahead = sideOf(position.winner);
    const CardSet beating = before.unseenFrom(hand) & cardsBeating(position.best, position.trumps);
    for (int places = 1; before.cardsInTrick + places < seatCount; ++places) {
        const Seat seat = clockwise(before.turn, places);
        if (sideOf(seat) != ahead && !(beating - position.ruledOut[seat]).empty())
            return std::nullopt;
    }
    return ahead;
}

void capOutdoneCards(const View& view, const std::vector<Action>& moves, std::vector<Prospect>& prospects)
{
    for (std::size_t capped = 0; capped < moves.size(); ++capped) {
        for (std::size_t better = 0; better < moves.size(); ++better) {
            if (!outdoes(view, moves[better], moves[capped]))
                continue;
            Prospect& own = prospects[capped];
            const Prospect& cap = prospects[better];
            own = {std::min(own.worth, cap.worth), std::min(own.wins, cap.wins),
                   std::max(own.loses, cap.loses), std::min(own.points, cap.points)};
        }
    }
}

Action moveToAdvise(const View& view, std::vector<Candidate> candidates)
{
    const std::vector<Candidate> all = candidates;
    std::erase_if(candidates, [&](const Candidate& each) {
        return std::ranges::any_of(
            all, [&](const Candidate& other) { return outdoes(view, other.action, each.action); });
    });
    keepBest(candidates, sameValue, [](const Candidate& each) { return each.value; });
    keepBest(candidates, sameSoundness, [](const Candidate& each) { return each.sound; });
    keepBest(candidates, sameRisk, [](const Candidate& each) { return -each.risk; });
    // A natural card settles what the points leave nearly equal.
    const auto appeal = [&](const Candidate& each) {
        const auto* card = std::get_if<Card>(&each.action);
        return worthOfAPoint * each.points -
               (card ? awkwardness(Position::of(view.table), view.hand, *card) / 10 : 0);
    };
    return std::ranges::max(candidates, {}, appeal).action;
}

} // namespace estaminet::troeven
