#include "core/truc/coach/coach.h"

#include "core/truc/players/plain_moves.h"
#include "core/truc/solver/book.h"

namespace estaminet::truc {
namespace {

using RatedMove = coach::RatedMove<Action>;
using Moves = std::vector<RatedMove>;

/// One action for all that come to the same: the cards of a rank, or two ways to give up or to stake the
/// game.
Action spellingOf(const View& view, const Action& action)
{
    const Table& table = view.table;
    if (const auto* card = std::get_if<Card>(&action))
        return (view.hand & CardSet::of(card->rank())).lowest();
    if (action == Action(Request::Remainder) &&
        solver::Standing::of(table).isAllIn(table.stakeIfAccepted(Request::Raise)))
        return Request::Raise;
    if (table.request && table.request != Request::Redeal && std::holds_alternative<Fold>(action))
        return givingUp(view);
    return action;
}

/// The master's mix guards against every opponent, so where the other seat would never bluff it may hold a
/// move that only pays against bluffs. The coach leaves such moves out, and says whether any is left.
bool shareOut(Moves& moves, const Policy& policy)
{
    const auto best = std::ranges::max_element(moves, {}, &RatedMove::value);
    double total = 0;
    for (auto& move : moves) {
        const auto mixedIn = std::ranges::find(policy, move.action, &Weighted::action);
        if (mixedIn != policy.end() && best->value - move.value < Coach::mistakeThreshold)
            total += move.share = mixedIn->probability;
    }
    if (total == 0)
        return false;
    for (auto& move : moves)
        move.share /= total;
    return true;
}

/// The stake that a move leads to, or what it pays if it gives the round up.
int stakeAfter(const Table& table, const Action& action)
{
    if (asksForMore(action))
        return table.stakeIfAccepted(std::get<Request>(action));
    if (!table.request || table.request == Request::Redeal || std::holds_alternative<Fold>(action))
        return table.stake;
    return action == Action(Answer::Accept) ? table.stakeIfAccepted(*table.request)
                                            : table.pointsIfRefused(*table.request);
}

/// Any card, and a yes or the cheapest no to a request.
bool isPlainMove(const View& view, const Action& action)
{
    if (!view.table.request)
        return std::holds_alternative<Card>(action);
    const Action no = view.table.request == Request::Redeal ? Answer::Refuse : givingUp(view);
    return action == no || action == Action(Answer::Accept);
}

/// A level does not read the seat's play, so one move is enough. Of those worth the same it is the sound one,
/// then the one that risks least, then the plain card.
void adviseOne(Moves& moves, const View& view)
{
    std::vector<RatedMove*> best;
    for (RatedMove& move : moves)
        best.push_back(&move);
    for (const auto worth : {&RatedMove::value, &RatedMove::sound}) {
        const double top = std::ranges::max(best, {}, worth)->*worth;
        std::erase_if(best, [&](const RatedMove* move) { return top - move->*worth > Coach::sameWorth; });
    }
    std::ranges::min(best, {}, [&](const RatedMove* move) {
        const bool isIdle = move->action == Action(Fold{view.seat}) &&
                            (!view.table.request || givingUp(view) != move->action);
        const bool isPlain =
            !view.table.request && spellingOf(view, move->action) == spellingOf(view, plainCard(view));
        return std::tuple(isIdle, stakeAfter(view.table, move->action), !isPlain, -move->value);
    })->share = 1;
}

} // namespace

Analysis Coach::analyse(const View& view, const std::stop_token& stop, const coach::Company& company)
{
    const Level level = company.at(opponentOf(view.seat));
    const std::unique_ptr<PolicyPlayer> seated = level == Level::Master ? nullptr : playerAt(level);
    const PolicyFunction asItPlays =
        seated ? [&](const View& opponents) { return seated->policy(opponents, stop); }
               : m_master.opponentIn(view, stop);
    const PolicyFunction opponent = [&](const View& opponents) {
        // After a stop the walk must end soon, and giving up ends it.
        return stop.stop_requested() ? surely(Fold{opponents.seat}) : asItPlays(opponents);
    };
    const std::vector<solver::Line> sound = m_master.lines(view, stop);
    const std::vector<solver::Line> here =
        seated ? solver::linesOf(view, opponent, solver::Book::shipped().chances()) : sound;

    Analysis analysis{.detail = detailOf(view, opponent, here),
                      .cardsReceived = handSize + view.putAside.size()};
    analysis.detail.opponent = seated ? level : Level::Master;
    const std::vector<Action> legal = view.legalActions();
    for (std::size_t at = 0; at < legal.size(); ++at) {
        const auto group = std::ranges::find(legal, spellingOf(view, legal[at])) - legal.begin();
        const std::optional<Fate> trick = analysis.detail.forecasts[at].trick;
        analysis.moves.push_back({.action = legal[at],
                                  .value = here[at].chance,
                                  .chance = here[at].chance,
                                  .group = static_cast<int>(group),
                                  .sound = sound[at].chance,
                                  .soundChance = sound[at].chance,
                                  .aim = trick ? 1 + static_cast<int>(*trick) : 0});
        if (!isPlainMove(view, legal[at]))
            analysis.unusual.push_back(legal[at]);
    }
    if (seated || !shareOut(analysis.moves, m_master.policy(view, stop)))
        adviseOne(analysis.moves, view);
    analysis.rank(thresholds);
    return analysis;
}

double Coach::chanceBetweenRounds(const Table& table, Side side)
{
    if (const auto winner = table.winner())
        return winner == side ? 1 : 0;
    const Table coming{.rules = table.rules, .score = table.score, .dealer = table.nextDealer()};
    const double nonDealers = m_master.winningChance(solver::Standing::of(coming));
    return side == sideOf(coming.nonDealer()) ? nonDealers : 1 - nonDealers;
}

double Coach::chanceOnRealCards(const State& state, Side side)
{
    const Table& table = state.table();
    const Seat seat = seatAt(indexOf(side));
    const Seat other = opponentOf(seat);
    const Fate fate =
        openFate(CardPlay::of(table), seat, state.viewFor(seat).hand, state.viewFor(other).hand);
    const bool isRaised = table.request && table.request != Request::Redeal;
    return m_master.chanceAfter(table, seat, winnerBy(fate, seat),
                                isRaised ? table.stakeIfAccepted(*table.request) : table.stake);
}

Coach coachFor(Rules /*game*/)
{
    return {};
}

} // namespace estaminet::truc
