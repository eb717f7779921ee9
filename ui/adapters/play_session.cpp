#include "ui/adapters/play_session.h"

#include "ui/adapters/questions.h"

using namespace std::chrono_literals;

namespace estaminet::ui {
namespace {

using Step = Flow::Step;

Situation situationOf(const GameAdapter& game)
{
    return {game.turn(), game.cutter(), game.turn() && game.forcedAction(), game.winner().has_value()};
}

UndoHistory historyOf(const SavedGame& saved, const GameAdapter& game)
{
    const Record& whole = saved.redo ? *saved.redo : saved.record;
    UndoHistory history(whole, game.decisionsIn(whole));
    history.goTo(endOf(saved.record));
    return history;
}

bool showsWholeHand(const Scene& scene)
{
    const auto isHeld = [](const PlacedCard& card) {
        return card.pile == Pile{Pile::Kind::Hand, Compass::South};
    };
    return std::ranges::any_of(scene.cards, isHeld) &&
           std::ranges::all_of(scene.cards,
                               [&](const PlacedCard& card) { return card.face || !isHeld(card); });
}

} // namespace

PlaySession::PlaySession(std::unique_ptr<GameAdapter> game, SavedGame saved)
    : Session(std::move(game)),
      m_saved(std::move(saved)),
      m_names(m_saved.seats),
      m_flow(seatsOfPeople(m_saved.seats), historyOf(m_saved, adapter()), situationOf(adapter()),
             {.isStrict = m_saved.terms.strict, .endIsFinal = m_saved.isPlayedAside()})
{
    adapter().setRemark(m_saved.remark);
    connect(&adapter(), &GameAdapter::staged, this, [this](Beats beats) {
        // The choice beside the table stays open while the others play, but not while the cards are dealt.
        const std::optional<Choice> aside = adapter().scene(m_flow.viewerMayAct()).aside;
        for (Beat& beat : beats) {
            if (showsWholeHand(beat.scene))
                beat.scene.aside = aside;
            if (beat.scene.penIsWriting && adapter().winner())
                beat.hold += 1200ms; // The last round is seen before the game's end takes the table.
        }
        stage(std::move(beats));
    });
}

SavedGame PlaySession::saved() const
{
    SavedGame saved = m_saved;
    saved.record = game().record();
    const UndoHistory& history = m_flow.history();
    saved.redo = history.end() > history.now() ? std::optional(history.wholeRecord()) : std::nullopt;
    return saved;
}

void PlaySession::start()
{
    reload();
}

void PlaySession::takeOver(const PlaySession& other)
{
    m_saved = other.m_saved;
    m_flow = other.m_flow;
    adapter().setRemark(m_saved.remark);
    m_flow.setHeld(false);
    reload();
}

void PlaySession::choose(const Command& command)
{
    switch (command.kind) {
    case Command::Kind::Act:
        if (m_flow.viewerMayAct())
            act(m_flow.viewpoint().seat, command.action);
        break;
    case Command::Kind::NextRound:
        if (m_flow.next() == Step::AskForNextRound)
            shuffle();
        break;
    case Command::Kind::Cut:
        if (m_flow.next() == Step::AskForCut)
            deal();
        break;
    case Command::Kind::Uncover:
        m_flow.uncover();
        settle();
        break;
    case Command::Kind::PlayOut:
        m_flow.playOut();
        settle();
        break;
    case Command::Kind::Agree: follow(m_flow.agree()); break;
    case Command::Kind::Decline:
        m_flow.decline();
        settle();
        break;
    case Command::Kind::Review: emit reviewWanted(); break;
    case Command::Kind::AnotherGame: emit anotherGameWanted(); break;
    case Command::Kind::Leave: emit leaveWanted(); break;
    default: emit commanded(command);
    }
}

void PlaySession::tableRested()
{
    m_rested = true;
    advance();
}

void PlaySession::redo()
{
    if (m_flow.redo()) {
        reload();
        emit changed();
    }
}

void PlaySession::markHintUsed()
{
    m_saved.help.add(Help::Kind::Hint, Help::Stretch::move(m_flow.history().now()));
    emit changed();
}

void PlaySession::setPaused(bool paused)
{
    if (std::exchange(m_paused, paused) != paused)
        settle();
}

void PlaySession::setPlaysForcedCards(bool plays)
{
    m_flow.setPlaysForcedCards(plays);
    advance();
}

void PlaySession::release()
{
    m_flow.setHeld(false);
    settle();
}

void PlaySession::stage(Beats beats)
{
    for (Beat& beat : beats) {
        if (m_flow.isPlayingOut() && !beat.scene.notice) {
            beat.motion /= 2;
            beat.hold /= 4;
        }
    }
    m_rested = false;
    emit staged(beats);
}

/// Goes on from an undo that has been asked for, whether it is done or still needs consent.
void PlaySession::follow(bool undone)
{
    if (undone) {
        m_saved = saved();
        m_saved.takeBack(m_flow.history().now());
        reload();
        emit changed();
    } else if (m_flow.next() == Step::AskForConsent) {
        // Whoever is asked comes to the screen now, so no beat that shows a hand may still be to come.
        adapter().setViewpoint(m_flow.viewpoint());
        emit restarted();
        settle();
    }
}

void PlaySession::reload()
{
    adapter().load(m_flow.history().recordSoFar());
    m_flow.arrived(situationOf(game()));
    adapter().setViewpoint(m_flow.viewpoint());
    emit restarted();
    if (m_flow.next() == Step::Shuffle && game().record().rounds.empty())
        shuffle();
    else
        settle({}, m_flow.next() == Step::ComputerMove ? 700ms : 0ms); // To see how the game stands.
}

void PlaySession::shuffle()
{
    m_flow.shuffled();
    adapter().shuffle();
    settle();
}

void PlaySession::deal()
{
    const Pack pack = m_saved.packFor(m_flow.history().now().rounds);
    adapter().deal(pack);
    m_flow.dealt(pack, situationOf(game()));
    settle();
    emit changed();
}

void PlaySession::act(Seat seat, const std::string& action)
{
    if (!adapter().act(seat, action))
        return;
    const bool chosen = !m_flow.isPlayingOut();
    m_flow.acted(seat, action, situationOf(game()));
    if (game().winner())
        adapter().setRemark(m_saved.remark = game().noticed());
    if (const Decision decision = decisions().back(); m_flow.isChoice(decision)) {
        if (chosen)
            emit moved(decision);
        else
            m_saved.help.leaveOut(Help::Stretch::move(decision.before)); // The computer chose it.
    }
    settle(soundAfterMove());
    emit changed();
}

std::optional<Sound> PlaySession::soundAfterMove() const
{
    if (m_flow.next() == Step::GameOver)
        return std::ranges::count(seatsOfPeople(m_saved.seats), game().winner(), sideOf) > 0 ? Sound::Won
                                                                                             : Sound::Lost;
    const bool wasComputers = m_names.levelOf(decisions().back().seat).has_value();
    const bool asks = m_flow.next() == Step::AskForMove || m_flow.next() == Step::AskToUncover;
    return wasComputers && asks ? std::optional(Sound::YourTurn) : std::nullopt;
}

void PlaySession::think()
{
    const auto [round, action] = m_flow.history().now();
    const Thought thought = adapter().thought(m_names.levelOf(*m_flow.awaited()).value_or(Level::Regular),
                                              m_saved.number.thinkingSeed(round - 1, action));
    m_thinking.compute(thought, [this](const std::string& answer) {
        m_answer = answer;
        advance();
    });
}

/// Covers or uncovers the hand. The table turns to another seat only while the cards are face down.
void PlaySession::turnTable()
{
    const Viewpoint wanted = m_flow.viewpoint();
    if (wanted == game().viewpoint())
        return;
    const bool covers = wanted.hands == Viewpoint::Hands::Covered;
    adapter().setViewpoint({wanted.seat, Viewpoint::Hands::Covered});
    stage({{.scene = game().scene(false), .motion = covers ? 200ms : 0ms}});
    adapter().setViewpoint(wanted);
    if (!covers)
        stage({{.scene = game().scene(false), .motion = 300ms, .stagger = 0.4}});
}

/// Sets the computer thinking while the table still moves, and stages the scene in which the table will rest.
void PlaySession::settle(std::optional<Sound> sound, Millis hold)
{
    m_thinking.abandon();
    m_answer.reset();
    if (m_flow.next() == Step::ComputerMove && !m_paused)
        think();
    turnTable();
    stage(
        {{.scene = restingScene(), .hold = m_flow.next() == Step::Shuffle ? 2500ms : hold, .sound = sound}});
}

void PlaySession::advance()
{
    if (!m_rested || m_paused)
        return;
    switch (m_flow.next()) {
    case Step::Shuffle: shuffle(); break;
    case Step::Deal: deal(); break;
    case Step::ForcedMove: act(*m_flow.awaited(), *game().forcedAction()); break;
    case Step::ComputerMove:
        if (const auto answer = m_answer)
            act(*m_flow.awaited(), *answer);
        break;
    default: break;
    }
}

Scene PlaySession::restingScene() const
{
    Scene scene = m_flow.isShuffled() ? game().squaredScene() : game().scene(m_flow.viewerMayAct());
    const Questions questions(m_names);
    questions.ask(scene, m_flow);
    if (m_paused)
        questions.sayPaused(scene);
    return m_annotator ? m_annotator(std::move(scene)) : scene;
}

} // namespace estaminet::ui
