#include "ui/adapters/replay_session.h"

namespace estaminet::ui {

using Kind = Command::Kind;
using Hands = Viewpoint::Hands;

ReplaySession::ReplaySession(std::unique_ptr<GameAdapter> game, const SeatNames& names)
    : Session(std::move(game)),
      m_record(adapter().record()),
      m_decisions(adapter().decisionsIn(m_record)),
      m_personCount(names.personCount()),
      m_showsAllHands(m_personCount == 0)
{
    if (adapter().turn() && m_personCount > 0)
        m_liveRound = now().rounds;
    lookAt(now().rounds, names.home());
    connect(&adapter(), &GameAdapter::staged, this, &Session::staged);
}

void ReplaySession::start()
{
    jumpTo({game().winner() ? 1 : now().rounds, 0});
}

void ReplaySession::choose(const Command& command)
{
    const auto [round, action] = now();
    switch (command.kind) {
    case Kind::StepForward: stepForward(); break;
    case Kind::StepBack:
        jumpTo(action > 0 || round <= 1 ? Moment{round, action - 1} : endOfRound(round - 1));
        break;
    case Kind::NextRound: jumpTo({round + 1, 0}); break;
    case Kind::PreviousRound: jumpTo({action > 0 ? round : round - 1, 0}); break;
    case Kind::Leave: emit leaveWanted(); break;
    default: break;
    }
}

void ReplaySession::jumpTo(Moment moment)
{
    moment = std::min(std::max(moment, Moment{1, 0}), endOf(m_record));
    if (moment.rounds > 0)
        moment = std::clamp(moment, Moment{moment.rounds, 0}, endOfRound(moment.rounds));
    adapter().load(upTo(m_record, moment));
    lookAt(moment.rounds, seat());
    emit restarted();
    rest();
}

void ReplaySession::setSeat(Seat seat)
{
    lookAt(now().rounds, seat);
    jumpTo(now());
}

void ReplaySession::setShowsAllHands(bool shows)
{
    m_showsAllHands = shows;
    jumpTo(now());
}

void ReplaySession::rest()
{
    Scene scene = game().scene(false);
    scene.prompt.clear();
    emit staged({{m_annotator ? m_annotator(scene) : scene}});
}

Moment ReplaySession::endOfRound(int round) const
{
    return {round, static_cast<int>(m_record.rounds[round - 1].actions.size())};
}

void ReplaySession::stepForward()
{
    const auto [round, action] = now();
    if (const auto next = std::ranges::find(m_decisions, now(), &Decision::before);
        next != m_decisions.end()) {
        adapter().act(next->seat, m_record.rounds[round - 1].actions[action]);
        rest();
    } else {
        jumpTo({round + 1, 0});
    }
}

void ReplaySession::lookAt(int round, Seat seat)
{
    Hands hands = showsOwnHand({round, 0}) ? Hands::Own : Hands::Covered;
    if (m_showsAllHands && !isLive({round, 0}))
        hands = Hands::Open;
    adapter().setViewpoint({seat, hands});
}

} // namespace estaminet::ui
