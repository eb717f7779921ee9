#include "ui/adapters/play_session.h"

#include "ui/adapters/questions.h"

using namespace std::chrono_literals;

namespace estaminet::ui {

using Hands = Viewpoint::Hands;

PlaySession::PlaySession(std::unique_ptr<GameAdapter> game, GameSetup setup)
    : Session(std::move(game)), m_setup(std::move(setup)), m_names(m_setup.seats), m_future(m_setup.record)
{
    connect(&adapter(), &GameAdapter::staged, this, &PlaySession::stage);
}

GameSetup PlaySession::setup() const
{
    GameSetup setup = m_setup;
    setup.record = game().record();
    return setup;
}

void PlaySession::start()
{
    jumpTo(now());
}

void PlaySession::choose(const Command& command)
{
    const std::optional<Seat> turn = game().turn();
    const bool betweenRounds = !turn && !game().winner();
    switch (command.kind) {
    case Command::Kind::Act:
        if (game().viewpoint().hands == Hands::Own)
            act(game().viewpoint().seat, command.action);
        break;
    case Command::Kind::NextRound:
        if (betweenRounds && !m_shuffled)
            shuffle();
        break;
    case Command::Kind::Cut:
        if (betweenRounds && m_shuffled)
            deal();
        break;
    case Command::Kind::Uncover:
        if (turn && isAsked(*turn)) {
            // The table turns to the new seat while the cards are still face down.
            adapter().setViewpoint({*turn, Hands::Covered});
            stage({{game().scene(false)}});
            adapter().setViewpoint({*turn, Hands::Own});
            stage({{.scene = game().scene(false), .motion = 300ms, .stagger = 0.4}});
            settle();
        }
        break;
    case Command::Kind::PlayOut:
        m_playingOut = turn.has_value();
        settle();
        break;
    case Command::Kind::Review: emit reviewWanted(); break;
    case Command::Kind::AnotherGame: emit anotherGameWanted(); break;
    case Command::Kind::Leave: emit leaveWanted(); break;
    default: break;
    }
}

void PlaySession::tableRested()
{
    m_rested = true;
    advance();
}

void PlaySession::undo()
{
    if (const auto moment = undoMoment()) {
        m_setup.usedUndo = true;
        jumpTo(*moment);
        emit changed();
    }
}

void PlaySession::redo()
{
    if (!canRedo())
        return;
    const std::vector<Decision> decisions = game().decisionsIn(m_future);
    const auto next = std::ranges::find_if(decisions, [this](const Decision& decision) {
        return decision.before > now() && isChoice(decision);
    });
    jumpTo(next == decisions.end() ? endOf(m_future) : next->before);
    emit changed();
}

bool PlaySession::canTakeHint() const
{
    const auto [viewer, hands] = game().viewpoint();
    return game().turn() == viewer && hands == Hands::Own && isAsked(viewer);
}

void PlaySession::showHint(const Hint& hint)
{
    if (!canTakeHint())
        return;
    m_setup.usedHints = true;
    stage({{withHint(restingScene(), hint)}});
    emit changed();
}

void PlaySession::setPaused(bool paused)
{
    if (std::exchange(m_paused, paused) != paused)
        settle();
}

void PlaySession::setPlaysForcedCards(bool plays)
{
    m_playsForcedCards = plays;
    advance();
}

/// A card that plays itself would be played again as soon as it was undone.
bool PlaySession::isChoice(const Decision& decision) const
{
    return !m_names.levelOf(decision.seat) && !(decision.forced && m_playsForcedCards);
}

std::optional<Moment> PlaySession::undoMoment() const
{
    std::optional<Moment> moment;
    for (const Decision& decision : game().decisionsIn(game().record())) {
        if (isChoice(decision))
            moment = decision.before;
    }
    return moment;
}

void PlaySession::stage(Beats beats)
{
    // The choice beside the table stays open while the others play.
    const std::optional<Choice> aside = game().scene(viewerPlays()).aside;
    for (Beat& beat : beats) {
        beat.scene.aside = aside;
        if (m_playingOut && !beat.scene.notice) {
            beat.motion /= 2;
            beat.hold /= 4;
        }
    }
    m_rested = false;
    emit staged(beats);
}

void PlaySession::jumpTo(Moment moment)
{
    m_thinking.abandon();
    adapter().load(upTo(m_future, moment));
    constexpr std::array byPersonCount{Hands::Open, Hands::Own, Hands::Covered};
    adapter().setViewpoint({m_names.home(), byPersonCount[std::min(m_names.personCount(), 2)]});
    m_shuffled = false;
    m_playingOut = false;
    emit restarted();
    if (moment.rounds == 0 && !game().winner())
        shuffle();
    else
        settle();
}

void PlaySession::shuffle()
{
    m_shuffled = true;
    adapter().shuffle();
    settle();
}

void PlaySession::deal()
{
    m_shuffled = false;
    adapter().deal(m_setup.packFor(now().rounds));
    commit();
}

void PlaySession::act(Seat seat, const std::string& action)
{
    if (adapter().act(seat, action))
        commit();
}

void PlaySession::commit()
{
    if (!continues(m_future, game().record()))
        m_future = game().record();
    settle();
    emit changed();
}

void PlaySession::think(Level level)
{
    const Thought thought =
        adapter().thought(level, m_setup.number.thinkingSeed(now().rounds - 1, now().actions));
    m_thinking.run([this, thought](const std::stop_token& stop, const BackgroundJob::Report& report) {
        report([this, action = thought(stop)] {
            m_answer = action;
            advance();
        });
    });
}

/// Sets the computer thinking while the table still moves, and stages the scene in which the table will rest.
void PlaySession::settle()
{
    m_thinking.abandon();
    m_answer.reset();
    const std::optional<Seat> turn = game().turn();
    m_playingOut = m_playingOut && turn;
    if (turn && !isAsked(*turn))
        think(m_names.levelOf(*turn).value_or(Level::Regular));

    const Seat viewer = game().viewpoint().seat;
    const bool seatChanges = !turn || (isAsked(*turn) && *turn != viewer);
    if (m_names.personCount() > 1 && seatChanges && !isCovered()) {
        adapter().setViewpoint({viewer, Hands::Covered});
        stage({{.scene = game().scene(false), .motion = 200ms}});
    }
    const bool resultIsWatched = m_names.personCount() == 0 && !turn && !m_shuffled && !game().winner();
    stage({{.scene = restingScene(), .hold = resultIsWatched ? 2500ms : 0ms}});
}

void PlaySession::advance()
{
    if (!m_rested || m_paused || game().winner())
        return;
    if (const auto turn = game().turn()) {
        const bool playsItself = m_playsForcedCards && isAsked(*turn) && !isCovered();
        if (const auto action = playsItself ? game().forcedAction() : m_answer)
            act(*turn, *action);
    } else if (m_shuffled) {
        if (const auto cutter = game().cutter(); !cutter || !isAsked(*cutter))
            deal();
    } else if (m_names.personCount() == 0) {
        shuffle();
    }
}

Scene PlaySession::restingScene() const
{
    const Questions questions(m_names);
    const std::optional<Seat> turn = game().turn();
    Scene scene = m_shuffled ? game().squaredScene() : game().scene(viewerPlays());
    if (game().winner()) {
        Questions::offerAnotherGame(scene);
    } else if (turn) {
        if (isAsked(*turn) && isCovered())
            questions.drawCurtain(scene, *turn);
    } else if (m_shuffled) {
        if (const auto cutter = game().cutter(); cutter && isAsked(*cutter))
            questions.askForCut(scene, *cutter);
    } else if (m_names.personCount() > 0) {
        Questions::offerNextRound(scene);
    }
    if (m_paused)
        Questions::sayPaused(scene);
    return scene;
}

} // namespace estaminet::ui
