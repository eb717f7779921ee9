#include "ui/adapters/replay_session.h"

namespace estaminet::ui {

ReplaySession::ReplaySession(std::unique_ptr<GameAdapter> game, Secrecy secrecy, Seat seat, Moment start)
    : Session(std::move(game)),
      m_record(adapter().record()),
      m_decisions(adapter().decisionsIn(m_record)),
      m_secrecy(secrecy),
      m_start(start)
{
    lookAt(now().rounds, seat);
    connect(&adapter(), &GameAdapter::staged, this, &Session::staged);
}

bool ReplaySession::showsHandOf(Seat seat) const
{
    const auto [viewer, hands] = game().viewpoint();
    return hands == Viewpoint::Hands::Open || (hands == Viewpoint::Hands::Own && seat == viewer);
}

std::optional<Seat> ReplaySession::mover() const
{
    const auto next = std::ranges::find(m_decisions, now(), &Decision::before);
    return next == m_decisions.end() ? std::nullopt : std::optional(next->seat);
}

void ReplaySession::choose(const Command& command)
{
    const auto [round, action] = now();
    using enum Command::Kind;
    switch (command.kind) {
    case Act: emit tried(command.action); break;
    case StepForward: stepForward(); break;
    case StepBack:
        jumpTo(action > 0 || round <= 1 ? Moment{round, action - 1} : endOfRound(m_record, round - 1));
        break;
    case NextRound: jumpTo({round + 1, 0}); break;
    case PreviousRound: jumpTo({action > 0 ? round : round - 1, 0}); break;
    case Leave: emit leaveWanted(); break;
    default: break;
    }
}

void ReplaySession::jumpTo(Moment moment)
{
    moment = std::min(std::max(moment, Moment{1, 0}), endOf(m_record));
    if (moment.rounds > 0)
        moment = std::clamp(moment, Moment{moment.rounds, 0}, endOfRound(m_record, moment.rounds));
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

void ReplaySession::annotate(const MoveNotes& notes)
{
    Scene scene = game().scene(game().turn() == seat());
    scene.prompt.clear();
    scene.aside.reset();
    for (Choice& choice : scene.choices)
        choice = {
            .label = choice.label, .command = choice.command, .suit = choice.suit}; // No warning, and no key.
    emit staged({{withNotes(withHint(scene, {}), notes)}});
}

void ReplaySession::rest()
{
    Scene scene = game().scene(false);
    scene.prompt.clear();
    emit staged({{scene}});
    emit moved();
}

void ReplaySession::stepForward()
{
    if (const auto seat = mover()) {
        adapter().act(*seat, nextAction());
        rest();
    } else {
        jumpTo({now().rounds + 1, 0});
    }
}

void ReplaySession::lookAt(int round, Seat seat)
{
    using enum Viewpoint::Hands;
    if (m_showsAllHands && m_secrecy.isOpen(round))
        adapter().setViewpoint({seat, Open});
    else
        adapter().setViewpoint({seat, m_secrecy.mayKnow(seat, round) ? Own : Covered});
}

} // namespace estaminet::ui
