#include "core/troeven/coach/coach.h"

#include "core/troeven/coach/preference.h"
#include "core/troeven/coach/trial.h"
#include "core/troeven/players/payoff.h"
#include "core/troeven/solver/solver.h"
#include "core/troeven/winning_chance.h"

#include <cmath>

namespace estaminet::troeven {
namespace {

constexpr TrialEffort whileOpen{.leastBatches = 2,
                                .mostBatches = 12,
                                .mistake = Coach::mistakeThreshold,
                                .smallError = 0.055,
                                .errorOfRival = 0.07};
/// Only card points are left to play for.
constexpr TrialEffort onceDecided{.leastBatches = 1};

/// Turns what a round is worth to a team into lines, and into its chance of the game. A win and a loss keep
/// their own lines. A 20-20 and kapot get those that are as good for the game at this score.
class Scale {
public:
    Scale(const Table& table, Side us) : m_worthOfLoss(-Stakes(table).ofWin(opposing(us)))
    {
        const Side callers = sideOf(table.caller());
        const auto ifWonBy = [&](Side winners) {
            const Score score = scoreAfter(
                table.score, {.callers = callers, .winners = winners, .carried = table.tieCarried});
            return Ending{swing(table.score, score, us), winningChance(score, opposing(callers), us)};
        };
        m_won = ifWonBy(us);
        m_lost = ifWonBy(opposing(us));
    }

    double lines(double worth) const { return std::lerp(m_lost.lines, m_won.lines, placeOf(worth)); }
    double chance(double worth) const
    {
        return std::clamp(std::lerp(m_lost.chance, m_won.chance, placeOf(worth)), 0.0, 1.0);
    }

private:
    struct Ending {
        int lines = 0;
        double chance = 0;
    };

    /// 0 for a loss, and 1 for a win.
    double placeOf(double worth) const { return (worth - m_worthOfLoss) / Stakes::swingOfARound; }

    double m_worthOfLoss;
    Ending m_won;
    Ending m_lost;
};

/// One action for all that come to the same: the lowest of touching cards without points.
Action choiceFor(const View& view, const Action& action)
{
    const auto* card = std::get_if<Card>(&action);
    return card ? Position::of(view.table).choiceFor(*card, view.hand) : action;
}

void locateUnseen(Detail& detail, const View& view, const std::vector<WeightedWorld>& deals)
{
    const CardSet trumps = view.unseen().inSuit(*view.table.trumps);
    for (const CardSet cards : {trumps, view.unseen() - trumps - blanks}) {
        for (CardSet left = cards; !left.empty(); left.erase(left.highest()))
            detail.unseen.push_back({left.highest()});
    }
    double total = 0;
    for (const WeightedWorld& deal : deals)
        total += deal.weight;
    for (int places = 1; places < seatCount; ++places) {
        const Seat seat = clockwise(view.seat, places);
        for (Whereabouts& each : detail.unseen) {
            for (const auto& [world, weight] : deals)
                each.chance[seat] += world.hands[seat].contains(each.card) ? weight : 0;
            each.chance[seat] /= total;
            detail.trumpsHeld[seat] += trumps.contains(each.card) ? each.chance[seat] : 0;
        }
    }
}

} // namespace

Analysis Coach::analyse(const View& view, const std::stop_token& stop, const coach::Company& company)
{
    std::vector<Action> choices = view.legalActions();
    std::erase_if(choices, [&](const Action& action) { return choiceFor(view, action) != action; });
    const TrialEffort& effort = view.table.isDecided() ? onceDecided : whileOpen;
    Trial trial = tryMoves(view, choices, company, effort, stop);
    std::vector<Prospect> sound = company.isMastersAround(view.seat)
                                      ? trial.prospects
                                      : tryMoves(view, choices, {}, effort, stop).prospects;
    capOutdoneCards(view, choices, trial.prospects);
    capOutdoneCards(view, choices, sound);

    const Scale scale(view.table, sideOf(view.seat));
    std::vector<Candidate> candidates;
    for (std::size_t choice = 0; choice < choices.size(); ++choice) {
        const Prospect& here = trial.prospects[choice];
        candidates.push_back({choices[choice], scale.lines(here.worth), scale.lines(sound[choice].worth),
                              here.loses, here.points});
    }
    const Action advised = moveToAdvise(view, candidates);

    Analysis analysis{.detail = {.company = company}, .cardsReceived = view.asDealt.size()};
    for (const Action& action : view.legalActions()) {
        const auto group =
            static_cast<int>(std::ranges::find(choices, choiceFor(view, action)) - choices.begin());
        const Prospect& here = trial.prospects[group];
        analysis.moves.push_back({action, candidates[group].value, action == advised ? 1.0 : 0.0,
                                  scale.chance(here.worth), group, candidates[group].sound,
                                  scale.chance(sound[group].worth)});
        analysis.detail.forecasts.push_back(
            {action, here.wins, here.points, std::max(0.0, 1 - here.wins - here.loses)});
    }
    if (view.table.trumps)
        locateUnseen(analysis.detail, view, trial.deals);
    analysis.rank(thresholds);
    return analysis;
}

double Coach::chanceBetweenRounds(const Table& table, Side side)
{
    return winningChance(table.score, sideOf(clockwise(table.nextDealer())), side);
}

double Coach::chanceOnRealCards(const State& state, Side side)
{
    const Position end = Policy::fitted().playOut(worldOf(state));
    return Scale(state.table(), side).chance(Stakes(state.table()).worthFor(side, end));
}

Coach coachFor(Rules /*game*/)
{
    return {};
}

} // namespace estaminet::troeven
