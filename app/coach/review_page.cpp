#include "app/coach/review_page.h"

#include "app/coach/trial_page.h"
#include "ui/coach/review_words.h"

#include <QAction>

namespace estaminet::app {
namespace {

using Kind = ui::Command::Kind;

std::unique_ptr<ui::ReplaySession> replayOf(const SavedGame& game)
{
    const ui::SeatNames names(game.setup.seats);
    return std::make_unique<ui::ReplaySession>(game.kind->makeAdapter(game.setup.record, names), names);
}

/// A verdict tells of a seat's cards, so a round in which they must stay hidden is not judged.
Record judgeable(Record record, const ui::ReplaySession& replay)
{
    if (!replay.showsOwnHand(endOf(record)))
        record.rounds.pop_back();
    return record;
}

} // namespace

ReviewPage::ReviewPage(const SavedGame& game, const ui::Theme& theme)
    : TablePageWith(replayOf(game), game, theme),
      m_game(game),
      m_reviewer(judgeable(game.setup.record, replay()), replay().seat()),
      m_strip(new ui::ReviewStrip(game.setup.record, m_reviewer, theme))
{
    addStrip(m_strip, Qt::BottomEdge);
    addControls();
    replay().setAnnotator(std::bind_front(&ReviewPage::annotated, this));
    connect(&m_strip->chart(), &ui::ChanceChart::picked, &replay(), &ui::ReplaySession::jumpTo);
    connect(&view(), &ui::GameView::sceneChanged, this, &ReviewPage::followTable);
    connect(&m_reviewer, &ui::Reviewer::changed, this,
            [this] { m_nextMistake->setEnabled(m_reviewer.review().summary().mistakes > 0); });
    connect(&m_reviewer, &ui::Reviewer::judged, this, [this](const coach::Verdict& verdict) {
        if (verdict.decision.before == replay().now())
            replay().rest();
    });
    m_reviewer.start();
}

ReviewPage::~ReviewPage()
{
    delete m_strip; // Before the reviewer that it shows.
}

QAction* ReviewPage::addControl(const QString& text, const QKeySequence& key,
                                const std::function<void()>& effect, const QString& symbol)
{
    QAction* const action = addAction(text, key);
    action->setIconText(symbol);
    action->setToolTip(tr("%1 (%2)").arg(text, key.toString(QKeySequence::NativeText)));
    action->setPriority(key == Qt::Key_Right ? QAction::HighPriority : QAction::NormalPriority);
    connect(action, &QAction::triggered, this, [this, effect] {
        view().queue().finish();
        effect();
    });
    m_strip->addButton(action);
    return action;
}

void ReviewPage::addControls()
{
    const auto step = [this](Kind kind) { return [this, kind] { replay().choose({kind}); }; };
    addControl(tr("Previous round"), Qt::Key_PageUp, step(Kind::PreviousRound), "«");
    addControl(tr("Back"), Qt::Key_Left, step(Kind::StepBack));
    addControl(tr("Forward"), Qt::Key_Right, step(Kind::StepForward));
    addControl(tr("Next round"), Qt::Key_PageDown, step(Kind::NextRound), "»");
    m_nextMistake = addControl(tr("Next mistake"), Qt::Key_M, [this] { goToNextMistake(); });
    m_allHands = addControl(tr("Show all hands"), Qt::Key_O,
                            [this] { replay().setShowsAllHands(!replay().showsAllHands()); });
    if (ui::SeatNames(m_game.setup.seats).personCount() != 1)
        addControl(tr("Next player"), Qt::Key_N, [this] { takeNextSeat(); });
    m_playOn = addControl(tr("Play on from here"), Qt::Key_T,
                          [this] { emit trialWanted(trialFrom(m_game, replay().now(), replay().seat())); });
    addControl(tr("Close"), {}, step(Kind::Leave));
}

void ReviewPage::followTable()
{
    const bool isLive = replay().isLive(replay().now());
    m_allHands->setText(replay().showsAllHands() ? tr("Hide other hands") : tr("Show all hands"));
    m_allHands->setEnabled(!isLive);
    m_playOn->setEnabled(!isLive && replay().game().turn());
    m_strip->chart().setMoment(replay().now());
    m_strip->reclaimFocus();
}

ui::Scene ReviewPage::annotated(ui::Scene scene) const
{
    const auto& verdicts = m_reviewer.review().verdicts();
    const auto verdict = verdicts.find(replay().now());
    if (verdict == verdicts.end())
        return scene;
    scene.promptSpot = scene.choicesSpot; // There are no choices to keep clear of.
    return ui::withHint(scene, ui::ReviewWords::comment(kind().coaching, replay().game().record(),
                                                        verdict->second, m_reviewer.unit()));
}

/// After the last mistake comes the first again.
void ReviewPage::goToNextMistake()
{
    std::vector<Moment> mistakes;
    for (const auto& [moment, verdict] : m_reviewer.review().verdicts()) {
        if (verdict.mistake)
            mistakes.push_back(moment);
    }
    const auto next = std::ranges::upper_bound(mistakes, replay().now());
    replay().jumpTo(next == mistakes.end() ? mistakes.front() : *next);
}

void ReviewPage::takeNextSeat()
{
    const Seat next = seatAt((indexOf(replay().seat()) + 1) % kind().seatCount);
    m_reviewer.setSeat(next);
    replay().setSeat(next);
}

} // namespace estaminet::app
