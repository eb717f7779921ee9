#include "core/truc/players/regular.h"

#include "core/truc/players/odds.h"
#include "core/truc/players/plain_moves.h"

#include <algorithm>

namespace estaminet::truc {
namespace {

constexpr double poorOdds = 0.25;
constexpr double commandingOdds = 0.92;

/// A rough chance to win the game once the seat has won (or, if negative, lost) these points.
double gameOdds(const View& view, int points)
{
    const auto needs = [&](Seat seat, int gain) {
        return std::max(0, winningScore - view.table.score[sideOf(seat)] - std::max(0, gain));
    };
    const double opponentNeeds = needs(opponentOf(view.seat), -points);
    return opponentNeeds / (opponentNeeds + needs(view.seat, points));
}

/// The odds in the round, marked down for each time that the opponent has asked for more.
double waryOdds(const View& view, const RegularStyle& style)
{
    const double odds = roundOdds(view);
    double winning = odds;
    for (const Move& move : view.table.moves) {
        if (move.seat != view.seat && move.action == Action(Request::Raise))
            winning *= style.raiseSuspicion;
        if (move.seat != view.seat && move.action == Action(Request::Remainder))
            winning *= style.remainderSuspicion;
    }
    return winning / (winning + 1 - odds);
}

Action answer(const View& view, const RegularStyle& style, Random& random)
{
    const Table& table = view.table;
    if (table.request == Request::Redeal)
        return roundOdds(view) < poorOdds ? Answer::Accept : Answer::Refuse;
    if (const auto evident = evidentAnswer(view))
        return *evident;
    const int stake = table.stakeIfAccepted(*table.request);
    const double ifLost = gameOdds(view, -stake);
    const double needed = (gameOdds(view, -table.stake) - ifLost) / (gameOdds(view, stake) - ifLost);
    // A blurred threshold leaves no sharp line for a bluffer to find.
    const double blur = 0.85 + 0.3 * random.fraction();
    return waryOdds(view, style) >= std::min(1.0, needed * blur) ? Answer::Accept : givingUp(view);
}

std::optional<Request> request(const View& view, const RegularStyle& style, Random& random)
{
    if (!view.check(Request::Redeal) && roundOdds(view) < poorOdds)
        return Request::Redeal;
    if (!higherStakeCanGain(view) || plainlyCannotWin(view))
        return std::nullopt;
    const Table& table = view.table;
    const double odds = waryOdds(view, style);
    const double draw = random.fraction();
    // When losing the round loses the game anyway, playing for everything costs nothing.
    if (table.winsGame(opponentOf(view.seat), table.stake))
        return Request::Remainder;
    const bool raiseSuffices = table.winsGame(view.seat, table.stakeIfAccepted(Request::Raise));
    if (odds >= commandingOdds && !raiseSuffices && draw < style.remainderRate)
        return Request::Remainder;
    if (odds >= style.goodOdds ? draw < style.raiseRate : odds < poorOdds && draw < style.bluffRate)
        return Request::Raise;
    return std::nullopt;
}

/// The card with the best odds, and of equals the weakest.
Card cardToPlay(const View& view)
{
    return std::ranges::max(view.hand, {}, [&](Card card) {
        return std::pair(roundOddsAfter(view, card), -strength(card.rank()));
    });
}

} // namespace

Action Regular::choose(const View& view, Seed seed, const std::stop_token& /*stop*/)
{
    Random random = randomFor(view, seed);
    if (view.table.request)
        return answer(view, m_style, random);
    if (const auto asked = request(view, m_style, random))
        return *asked;
    return cardToPlay(view);
}

} // namespace estaminet::truc
