#include "ui/adapters/replay_session.h"

namespace estaminet::ui {

using Kind = Command::Kind;
using Hands = Viewpoint::Hands;

ReplaySession::ReplaySession(std::unique_ptr<GameAdapter> game, const Cast& cast)
    : Session(std::move(game)), m_record(adapter().record()), m_decisions(adapter().decisionsIn(m_record))
{
    // An unfinished game may yet be taken up again, so it shows no more than it did at the table.
    Hands hands = cast.personCount() == 1 ? Hands::Own : Hands::Covered;
    if (adapter().winner() || cast.personCount() == 0)
        hands = Hands::Open;
    adapter().setViewpoint({cast.home(), hands});
    connect(&adapter(), &GameAdapter::staged, this, &Session::staged);
}

void ReplaySession::start()
{
    jumpTo({std::min(1, endOf(m_record).rounds), 0}, Kind::StepForward);
}

void ReplaySession::choose(const Command& command)
{
    const auto [round, action] = now();
    switch (command.kind) {
    case Kind::StepForward: stepForward(); break;
    case Kind::StepBack:
        jumpTo(action > 0 ? Moment{round, action - 1} : endOfRound(round - 1), command.kind);
        break;
    case Kind::NextRound: jumpTo(std::min(Moment{round + 1, 0}, endOf(m_record)), command.kind); break;
    case Kind::PreviousRound: jumpTo({action > 0 ? round : round - 1, 0}, command.kind); break;
    case Kind::Leave: emit leaveWanted(); break;
    default: break;
    }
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
    } else if (round < endOf(m_record).rounds) {
        adapter().shuffle();
        adapter().deal(m_record.rounds[round].pack);
    }
    rest(Kind::StepForward);
}

void ReplaySession::jumpTo(Moment moment, Kind focus)
{
    adapter().load(upTo(m_record, moment));
    emit restarted();
    rest(focus);
}

void ReplaySession::rest(Kind focus)
{
    Scene scene = game().scene(false);
    scene.prompt.clear();
    if (now() > Moment{1, 0})
        scene.choices = {{tr("Previous round"), {Kind::PreviousRound}}, {tr("Back"), {Kind::StepBack}}};
    if (now() < endOf(m_record)) {
        scene.choices.push_back({tr("Forward"), {Kind::StepForward}});
        scene.choices.push_back({tr("Next round"), {Kind::NextRound}});
    } else {
        scene.choices.push_back({tr("Close"), {Kind::Leave}});
    }
    const auto kindOf = [](const Choice& choice) { return choice.command.kind; };
    const auto focused = std::ranges::find(scene.choices, focus, kindOf);
    (focused == scene.choices.end() ? scene.choices.front() : *focused).isDefault = true;
    scene.aside = Choice{tr("Close the replay"), {Kind::Leave}};
    emit staged({{scene}});
}

} // namespace estaminet::ui
