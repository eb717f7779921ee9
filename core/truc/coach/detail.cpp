#include "core/truc/coach/detail.h"

#include "core/truc/players/master.h"
#include "core/truc/players/odds.h"

namespace estaminet::truc {
namespace {

/// A void round counts half.
double winsBy(Fate fate)
{
    return static_cast<int>(fate) / 2.0;
}

View opponentsView(const View& view, const Hand& hand)
{
    return {
        .table = view.table, .seat = opponentOf(view.seat), .hand = hand.takenFrom(view.unseen()).value()};
}

std::vector<LikelyHand> rangeFrom(const View& view, const solver::Inference& inference)
{
    std::vector<LikelyHand> range;
    for (const auto& [hand, probability] : inference.hands) {
        const CardSet cards = hand.takenFrom(view.unseen()).value();
        range.push_back({hand, probability, openFate(CardPlay::of(view.table), view.seat, view.hand, cards)});
    }
    std::ranges::sort(range, std::greater(), [](const LikelyHand& each) { return each.hand.index(); });
    return range;
}

double bluffShare(const View& view, const std::vector<LikelyHand>& range)
{
    double share = 0;
    for (const LikelyHand& each : range)
        share += roundOdds(opponentsView(view, each.hand)) < 0.5 ? each.probability : 0;
    return share;
}

double chanceNeeded(const View& view, Master& master)
{
    const Table& table = view.table;
    const int stake = table.stakeIfAccepted(*table.request);
    const auto chanceIf = [&](Seat winner, int points) {
        return master.chanceAfter(table, view.seat, winner, points);
    };
    const double lost = chanceIf(opponentOf(view.seat), stake);
    return (chanceIf(opponentOf(view.seat), table.stake) - lost) / (chanceIf(view.seat, stake) - lost);
}

Forecast forecastOfCard(const View& view, const Detail& detail, Card card)
{
    Forecast forecast{card};
    const CardPlay play = CardPlay::of(view.table).after(card);
    for (const LikelyHand& each : detail.range) {
        const CardSet cards = each.hand.takenFrom(view.unseen()).value();
        forecast.winsOnCards +=
            each.probability * winsBy(openFate(play, view.seat, view.hand - CardSet{card}, cards));
    }
    return forecast;
}

Forecast forecastOfRequest(const View& view, const Detail& detail, Request request,
                           const PolicyFunction& opponent)
{
    Forecast forecast{request, detail.chanceAgainstRange};
    for (const LikelyHand& each : detail.range) {
        View asked = opponentsView(view, each.hand);
        asked.table.moves.append({view.seat, request});
        asked.table.request = request;
        for (const auto& [answer, probability] : opponent(asked)) {
            if (answer == Action(Answer::Accept)) {
                forecast.accepted += each.probability * probability;
                forecast.winsIfAccepted += each.probability * probability * winsBy(each.fate);
            }
        }
    }
    if (forecast.accepted > 0)
        forecast.winsIfAccepted /= forecast.accepted;
    return forecast;
}

} // namespace

bool givesUp(const Table& table, const Action& action)
{
    return std::holds_alternative<Fold>(action) ||
           (action == Action(Answer::Refuse) && table.request != Request::Redeal);
}

Detail detailOf(const View& view, Master& master, const std::stop_token& stop)
{
    const PolicyFunction opponent = [&](const View& opponents) { return master.policy(opponents, stop); };
    const solver::Inference inference = solver::infer(view, opponent);
    Detail detail{.range = rangeFrom(view, inference), .isGuess = inference.hasSlipped};
    for (const auto& [hand, probability, fate] : detail.range) {
        detail.chanceAgainstRange += probability * winsBy(fate);
        for (int held = 0; held < ranksInSuit; ++held)
            detail.holds[held] += hand.holds(held) ? probability : 0;
    }
    if (view.table.request && view.table.request != Request::Redeal) {
        detail.bluff = bluffShare(view, detail.range);
        detail.chanceNeeded = chanceNeeded(view, master);
    }
    for (const Action& action : view.legalActions()) {
        if (const auto* card = std::get_if<Card>(&action))
            detail.forecasts.push_back(forecastOfCard(view, detail, *card));
        else if (const auto* request = std::get_if<Request>(&action))
            detail.forecasts.push_back(forecastOfRequest(view, detail, *request, opponent));
        else
            detail.forecasts.push_back({action, givesUp(view.table, action) ? 0 : detail.chanceAgainstRange});
    }
    return detail;
}

} // namespace estaminet::truc
