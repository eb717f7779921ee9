#include "core/truc/players/odds.h"

#include <algorithm>

namespace estaminet::truc {
namespace {

/// The card play of a round with both hands showing.
struct OpenRound {
    PerSeat<CardSet, seatCount> hands;
    Tricks tricks;
    Seat leader{};
    std::optional<Card> lead;

    Seat turn() const { return lead ? opponentOf(leader) : leader; }

    OpenRound after(Card card) const
    {
        OpenRound next = *this;
        next.hands[turn()].erase(card);
        next.lead = lead ? std::nullopt : std::optional(card);
        if (lead) {
            next.tricks.append({leader, *lead, card});
            next.leader = next.tricks.back().winner().value_or(leader);
        }
        return next;
    }

    double resultFor(Seat seat) const
    {
        if (const auto winner = roundWinner(tricks))
            return winner == seat ? 1 : 0;
        if (tricks.full())
            return 0.5;
        const double ideal = turn() == seat ? 1 : 0;
        double best = 1 - ideal;
        for (const Card card : hands[turn()]) {
            const double result = after(card).resultFor(seat);
            best = turn() == seat ? std::max(best, result) : std::min(best, result);
            if (best == ideal)
                break;
        }
        return best;
    }
};

/// The mean result over every way to give the opponent `missing` more cards from the ranks from `first` on.
/// Suits mean nothing, so one hand stands for all that have its ranks.
double meanResult(OpenRound round, Seat seat, CardSet unseen, int missing, int first = 0)
{
    if (missing == 0)
        return round.resultFor(seat);
    const CardSet ofRank = unseen & CardSet::of(allRanks[first]);
    const CardSet others = unseen - ofRank;
    const auto ways = [](int cards, int chosen) {
        double count = 1;
        for (int taken = 0; taken < chosen; ++taken)
            count = count * (cards - taken) / (taken + 1);
        return count;
    };
    double sum = 0;
    auto next = ofRank.begin();
    for (int taken = 0; taken <= std::min(missing, ofRank.size()); ++taken) {
        if (taken > 0)
            round.hands[opponentOf(seat)].insert(*next++);
        if (const double hands = ways(ofRank.size(), taken) * ways(others.size(), missing - taken); hands > 0)
            sum += hands * meanResult(round, seat, others, missing - taken, first + 1);
    }
    return sum / ways(unseen.size(), missing);
}

OpenRound ownHalf(const View& view)
{
    OpenRound round{.tricks = view.table.tricks, .leader = view.table.leader(), .lead = view.table.lead};
    round.hands[view.seat] = view.hand;
    return round;
}

double oddsOf(const OpenRound& round, const View& view)
{
    return meanResult(round, view.seat, view.unseen(), view.table.cardsHeld(opponentOf(view.seat)));
}

} // namespace

double roundOdds(const View& view)
{
    return oddsOf(ownHalf(view), view);
}

double roundOddsAfter(const View& view, Card card)
{
    return oddsOf(ownHalf(view).after(card), view);
}

} // namespace estaminet::truc
