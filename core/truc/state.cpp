#include "core/truc/state.h"

#include "core/base/match.h"

#include <algorithm>

namespace estaminet::truc {

State::State(HouseRules rules, Seat dealer, Score score)
    : m_table{.rules = rules, .score = score, .dealer = dealer}
{
}

std::optional<Refusal> State::deal(const Pack& pack, const Listener& listener)
{
    if (m_table.winner())
        return Refusal::GameOver;
    if (m_table.inPlay())
        return Refusal::RoundInPlay;
    m_table = {.rules = m_table.rules, .score = m_table.score, .dealer = m_table.nextDealer(), .dealt = true};
    m_pack = pack;
    tell(listener, Dealt{});
    return std::nullopt;
}

std::optional<Refusal> State::apply(const Action& action, const Listener& listener)
{
    const auto* fold = std::get_if<Fold>(&action);
    const Seat seat = fold && indexOf(fold->seat) < seatCount ? fold->seat : m_table.turn().value_or(Seat{});
    if (const auto refusal = viewFor(seat).check(action))
        return refusal;

    m_table.moves.append({seat, action});
    match(
        action, [&](Card card) { play(seat, card, listener); },
        [&](Request request) {
            m_table.request = request;
            tell(listener, Asked{seat, request});
        },
        [&](Answer given) { answer(seat, given, listener); },
        [&](Fold) {
            m_table.request.reset();
            tell(listener, Folded{seat});
            endRound({Ending::Folded, opponentOf(seat), m_table.stake}, listener);
        });
    return std::nullopt;
}

View State::viewFor(Seat seat) const
{
    View view{.table = m_table, .seat = seat};
    if (!m_table.dealt)
        return view;
    const int skipped = m_table.wasRedealt() ? seatCount * handSize : 0;
    for (int card = 0; card < handSize; ++card) {
        const int position = card * seatCount + (seat == m_table.dealer ? 1 : 0);
        view.asDealt.append(m_pack[skipped + position]);
        view.hand.insert(view.asDealt.back());
        if (skipped > 0)
            view.putAside.insert(m_pack[position]);
    }
    view.hand = view.hand - m_table.playedCards();
    return view;
}

void State::play(Seat seat, Card card, const Listener& listener)
{
    if (!m_table.lead) {
        m_table.lead = card;
        tell(listener, CardPlayed{seat, card});
        return;
    }
    m_table.tricks.append({m_table.leader(), *m_table.lead, card});
    m_table.lead.reset();
    tell(listener, CardPlayed{seat, card});
    tell(listener, TrickEnded{m_table.tricks.back()});
    if (const auto winner = roundWinner(m_table.tricks))
        endRound({Ending::PlayedOut, winner, m_table.stake}, listener);
    else if (m_table.tricks.full())
        endRound({Ending::Void, std::nullopt, 0}, listener);
}

void State::answer(Seat seat, Answer given, const Listener& listener)
{
    const Request request = *m_table.request;
    m_table.request.reset();
    if (given == Answer::Accept && request != Request::Redeal)
        m_table.stake = m_table.stakeIfAccepted(request);
    tell(listener, Answered{seat, request, given});

    if (request == Request::Redeal) {
        if (given == Answer::Accept)
            tell(listener, Redealt{});
    } else if (given == Answer::Refuse) {
        const Ending ending = request == Request::Raise ? Ending::RaiseRefused : Ending::RemainderRefused;
        endRound({ending, opponentOf(seat), m_table.pointsIfRefused(request)}, listener);
    }
}

void State::endRound(const Outcome& outcome, const Listener& listener)
{
    m_table.outcome = outcome;
    if (outcome.winner) {
        int& score = m_table.score[sideOf(*outcome.winner)];
        score = std::min(winningScore, score + outcome.points);
    }
    tell(listener, RoundEnded{outcome});
}

void State::tell(const Listener& listener, const Event& event) const
{
    if (listener)
        listener(event, *this);
}

} // namespace estaminet::truc
