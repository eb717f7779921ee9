#include "core/truc/players/regular.h"

#include "core/truc/players/odds.h"
#include "core/truc/players/plain_moves.h"

#include <algorithm>

namespace estaminet::truc {
namespace {

constexpr double poorOdds = 0.25;
constexpr double goodOdds = 0.7;
constexpr double commandingOdds = 0.92;

// How often it asks when it has a reason to. Holding back keeps its silence from showing weakness.
constexpr double raiseRate = 0.75;
constexpr double remainderRate = 0.3;
constexpr double bluffRate = 0.15;

// How likely it thinks a request is from a losing hand, as against a winning one.
constexpr double raiseSuspicion = 0.45;
constexpr double remainderSuspicion = 0.25;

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
double waryOdds(const View& view)
{
    const double odds = roundOdds(view);
    double winning = odds;
    for (const Move& move : view.table.moves) {
        if (move.seat != view.seat && move.action == Action(Request::Raise))
            winning *= raiseSuspicion;
        if (move.seat != view.seat && move.action == Action(Request::Remainder))
            winning *= remainderSuspicion;
    }
    return winning / (winning + 1 - odds);
}

Action answer(const View& view, Random& random)
{
    const Table& table = view.table;
    if (table.request == Request::Redeal)
        return roundOdds(view) < poorOdds ? Answer::Accept : Answer::Refuse;
    if (givingUpLosesGame(view))
        return Answer::Accept;
    const int stake = table.stakeIfAccepted(*table.request);
    const double ifLost = gameOdds(view, -stake);
    const double needed = (gameOdds(view, -table.stake) - ifLost) / (gameOdds(view, stake) - ifLost);
    // A blurred threshold leaves no sharp line for a bluffer to find.
    const double blur = 0.85 + 0.3 * random.fraction();
    return waryOdds(view) >= std::min(1.0, needed * blur) ? Answer::Accept : givingUp(view);
}

std::optional<Request> request(const View& view, Random& random)
{
    if (!view.check(Request::Redeal) && roundOdds(view) < poorOdds)
        return Request::Redeal;
    if (!higherStakeCanGain(view))
        return std::nullopt;
    const Table& table = view.table;
    const double odds = waryOdds(view);
    const double draw = random.fraction();
    // When losing the round loses the game anyway, playing for everything costs nothing.
    if (table.winsGame(opponentOf(view.seat), table.stake))
        return Request::Remainder;
    const bool raiseSuffices = table.winsGame(view.seat, table.stakeIfAccepted(Request::Raise));
    if (odds >= commandingOdds && !raiseSuffices && draw < remainderRate)
        return Request::Remainder;
    if (odds >= goodOdds ? draw < raiseRate : odds < poorOdds && draw < bluffRate)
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
        return answer(view, random);
    if (const auto asked = request(view, random))
        return *asked;
    return cardToPlay(view);
}

} // namespace estaminet::truc
