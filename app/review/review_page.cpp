#include "app/review/review_page.h"

#include "app/storage/game_file.h"
#include "core/coach/judging.h"
#include "core/history/same_game.h"
#include "ui/advice/comment_words.h"
#include "ui/document/tiles.h"
#include "ui/games.h"
#include "ui/review/review_words.h"
#include "ui/widgets/announcer.h"

#include <QAction>
#include <QLayout>

namespace estaminet::app {
namespace {

std::unique_ptr<ui::ReplaySession> replayOf(const SavedGame& game, ReviewStart start,
                                            const ui::SeatNames& names)
{
    auto adapter = ui::kindOf(*game.type).makeAdapter(game.record, names);
    adapter->setRemark(game.remark);
    const int usualRound = adapter->winner() ? 1 : endOf(game.record).rounds;
    return std::make_unique<ui::ReplaySession>(
        std::move(adapter), game.secrecy(), names.home(),
        Moment{start.round.value_or(usualRound), start.action.value_or(0)});
}

std::vector<Moment> mistakesIn(const coach::Review& review)
{
    std::vector<Moment> mistakes;
    for (const auto& [moment, verdict] : review.verdicts()) {
        if (verdict.mistake)
            mistakes.push_back(moment);
    }
    return mistakes;
}

} // namespace

ReviewPage::ReviewPage(const SavedGame& game, ReviewStart start, const ui::SeatNames& names,
                       ui::VerdictStore store, const ui::Theme& theme)
    : TablePageWith(replayOf(game, start, names), game, theme),
      m_game(game),
      m_names(names.shortened()),
      m_theme(theme),
      m_soughtRound(start.action ? std::nullopt : start.round),
      m_reviewer(*game.type, game.company(), std::move(store), coach::usualThreadCount()),
      m_commentary(replay(), m_reviewer, kind(), game.seats, m_names, [this] { m_allHands->trigger(); }),
      m_area(new ui::ReviewArea(view(), replay().game(), m_names, theme)),
      m_story(new ui::StoryView(game.record, theme))
{
    stack(m_area);
    stack(m_story);
    (start.round ? static_cast<QWidget*>(m_story) : m_area)->hide();
    view().table().setTakesFocus(false);
    addStoryControls();
    addControls();
    connect(m_story, &ui::StoryView::picked, this, &ReviewPage::follow);
    connect(&m_area->chart(), &ui::ChanceChart::picked, this, &ReviewPage::goTo);
    connect(&m_area->moves(), &ui::MoveList::picked, this, &ReviewPage::goTo);
    connect(&replay(), &ui::ReplaySession::moved, this, &ReviewPage::followMoment);
    connect(&replay(), &ui::ReplaySession::tried, this, &ReviewPage::compareWith);
    connect(&m_commentary, &Commentary::arrived, this, &ReviewPage::showComment);
    connect(&m_reviewer, &ui::Reviewer::changed, this, &ReviewPage::followVerdicts);
    judge();
}

bool ReviewPage::closeTopmost()
{
    if (m_whatIfArea) {
        closeWhatIf();
        return true;
    }
    if (m_area->isHidden())
        return false;
    if (TablePage::closeTopmost())
        return true;
    if (m_followsStory)
        showStory();
    return m_followsStory;
}

void ReviewPage::takeFocus()
{
    if (m_whatIfArea)
        m_whatIfArea->takeFocus();
    else if (m_area->isHidden())
        m_story->focusTaleAfter(m_followsStory ? replay().now() : Moment{});
    else
        m_area->leadWith(taleOnShow() ? m_wayOn : m_forward);
}

void ReviewPage::takeOver(const Page& old)
{
    const auto& before = dynamic_cast<const ReviewPage&>(old);
    m_followsStory = before.m_followsStory;
    m_tools->setChecked(before.m_area->showsTools());
    m_area->setShowsTools(before.m_area->showsTools());
    replay().setSeat(before.replay().seat());
    replay().setShowsAllHands(before.replay().showsAllHands());
    m_review = before.m_review; // So that the focus finds its place before the store is read again.
    writeStory();
    goTo(before.replay().now());
    if (before.m_story->isHidden())
        showMoves();
    else
        showStory();
    judge();
}

void ReviewPage::apply(const Preferences& preferences)
{
    TablePage::apply(preferences);
    setShowsMore(preferences.showsMore);
}

void ReviewPage::setShowsMore(bool shows)
{
    if (std::exchange(m_showsMore, shows) != shows && comment() && m_story->isHidden())
        showComment();
}

void ReviewPage::addStoryControls()
{
    ui::ButtonRow& row = m_story->buttons();
    m_moveByMove = row.add(tr("Move by move"), {}, [this] { follow({}); });
    m_otherStory = row.add(tr("Next player"), Qt::Key_N, [this] { takeNextSeat(); });
    m_judging = row.add(tr("Cancel"), {}, [this] {
        m_story->focusTaleAfter({}); // This button goes once all is judged.
        if (m_reviewer.isRunning())
            m_reviewer.cancel();
        else
            judge();
    });
    row.add(tr("Close"), {}, [this] { emit leaveWanted(); });
}

void ReviewPage::addControls()
{
    const auto atRest = [this](const std::function<void()>& effect) {
        return [this, effect] {
            m_soughtRound.reset();
            view().queue().finish();
            effect();
        };
    };
    const auto step = [this](ui::Command::Kind kind) { return [this, kind] { replay().choose({kind}); }; };
    using enum ui::Command::Kind;
    ui::ButtonRow& row = m_area->buttons();
    row.add(tr("The story"), Qt::Key_Home, atRest([this] { showStory(); }));
    row.add(tr("Back"), Qt::Key_Left, atRest(step(StepBack)));
    m_forward = row.add(tr("Forward"), Qt::Key_Right, atRest(step(StepForward)));
    m_whatIf = row.add(tr("What if?"), Qt::Key_W, atRest([this] { compareWith({}); }));
    m_tools = row.add(tr("All tools"), Qt::Key_A, [this] { m_area->setShowsTools(m_tools->isChecked()); });
    m_tools->setCheckable(true);
    m_wayOn = row.add(tr("Close"), {}, atRest([this] {
                          if (const ui::Tale* const next = nextTale())
                              follow(next->at);
                          else
                              emit leaveWanted();
                      }));

    const auto add = [&](const QString& text, const QKeySequence& key, const std::function<void()>& effect,
                         const QString& symbol = {}) {
        QAction* const tool = m_area->tools().add(text, key, atRest(effect), symbol);
        m_area->addAction(tool); // Its key works while the tools are put away.
        return tool;
    };
    add(tr("Previous round"), Qt::Key_PageUp, step(PreviousRound), "«");
    add(tr("Next round"), Qt::Key_PageDown, step(NextRound), "»");
    m_nextMistake = add(tr("Next mistake"), Qt::Key_M, [this] { goToNextMistake(); });
    m_allHands = add(tr("Hide other hands"), Qt::Key_O,
                     [this] { replay().setShowsAllHands(!replay().showsAllHands()); });
    add(tr("Next player"), Qt::Key_N, [this] { takeNextSeat(); });
    m_playOn = add(tr("Play on from here"), Qt::Key_T, [this] {
        emit trialWanted(trialFrom(m_game, replay().now(), replay().seat(), drawNumber()));
    });
    m_change = add(tr("Change this position"), Qt::Key_C,
                   [this] { emit positionWanted(m_game, replay().now(), replay().seat()); });
}

void ReviewPage::showStory()
{
    m_commentary.abandon();
    m_area->hide();
    m_story->show();
    takeFocus();
}

void ReviewPage::showMoves()
{
    m_story->hide();
    m_area->show();
    followMoment();
    takeFocus();
}

/// Goes from the story to the moves: to one of its moments, or else to where they were left.
void ReviewPage::follow(std::optional<Moment> tale)
{
    m_followsStory = true;
    const bool isTelling = m_area->isHidden();
    m_area->turnToComment();
    if (tale)
        goTo(*tale);
    if (isTelling)
        showMoves();
    m_area->leadWith(tale && taleOnShow() ? m_wayOn : m_forward);
}

const ui::Tale* ReviewPage::taleOnShow() const
{
    const auto tale = std::ranges::find(m_tales, std::optional(replay().now()), &ui::Tale::at);
    return m_followsStory && tale != m_tales.end() ? &*tale : nullptr;
}

const ui::Tale* ReviewPage::nextTale() const
{
    const auto tale = std::ranges::upper_bound(m_tales, std::optional(replay().now()), {}, &ui::Tale::at);
    return m_followsStory && tale != m_tales.end() ? &*tale : nullptr;
}

void ReviewPage::labelWayOn()
{
    const ui::Tale* const next = nextTale();
    m_wayOn->setText(next ? tr("On to round %1").arg(next->at.value().rounds) : tr("Close"));
}

void ReviewPage::judge()
{
    m_reviewer.judge(m_game.record,
                     [seat = replay().seat(), secrecy = replay().secrecy()](const Decision& choice) {
                         return choice.seat == seat && secrecy.mayKnow(seat, choice.before.rounds);
                     });
}

void ReviewPage::followVerdicts()
{
    m_review = m_reviewer.review(replay().seat(), replay().secrecy());
    m_nextMistake->setEnabled(m_review && !mistakesIn(*m_review).empty());
    writeStory();
    if (!m_review)
        return;
    m_area->moves().setGrades(m_reviewer.grades(replay().secrecy()));
    writeSummary();
    if (const auto entry = m_soughtRound ? coach::entryTo(*m_soughtRound, *m_review) : std::nullopt)
        goTo(*entry);
}

/// The turning points wait for the judging, so that none changes under the reader's hand.
void ReviewPage::writeStory()
{
    const ui::StoryWords words(m_game, kind(), m_names, replay().seat());
    const bool isJudging = !m_review || (m_reviewer.isRunning() && !m_review->pending().empty());
    m_tales = isJudging ? std::vector<ui::Tale>() : words.tales(*m_review);
    QString headline = whoseGame();
    if (replay().secrecy().hidesAll())
        headline = tr("Hands and mistakes stay hidden until the game is over.");
    else if (m_review)
        headline += " · " + ui::ReviewWords::headline(*m_review, isJudging);
    m_moveByMove->setVisible(!m_tales.empty()); // What stands in for the tales leads there itself.
    m_judging->setText(isJudging ? tr("Cancel") : tr("Judge the rest"));
    m_judging->setVisible(m_review && !m_review->pending().empty());
    m_otherStory->setVisible(!replay().secrecy().hidesAll() &&
                             (m_names.personCount() != 1 || replay().seat() != m_names.home()));
    const QString before = m_story->words();
    m_story->tell(words.title(), headline, m_tales.empty() ? std::vector{words.standIn(isJudging)} : m_tales);
    if (!isJudging && !m_story->isHidden() && m_story->words() != before)
        ui::announce(*this, m_story->words());
    labelWayOn();
    if (m_review) {
        m_story->chart().setReview(*m_review);
        m_area->chart().setReview(*m_review);
    }
}

QString ReviewPage::whoseGame() const
{
    return m_names.about(replay().seat(), tr("Your game"), tr("%1's game"));
}

void ReviewPage::writeSummary()
{
    namespace block = ui::block;
    if (replay().secrecy().hidesAll()) {
        m_area->summary().write({block::text(tr("With several people at the table, the hands and the coach's "
                                                "verdicts stay hidden until the game is over."))});
        return;
    }
    ui::Blocks blocks{block::title(whoseGame()),
                      block::strong(ui::ReviewWords::headline(*m_review, m_reviewer.isRunning()))};
    if (const coach::Summary summary = m_review->summary();
        summary.choices > 0 && m_review->pending().empty())
        blocks << ui::ReviewWords::causes(summary);
    m_area->summary().write(blocks);
}

void ReviewPage::followMoment()
{
    const bool isOpen = replay().secrecy().isOpen(replay().now().rounds);
    m_allHands->setText(replay().showsAllHands() && isOpen ? tr("Hide other hands") : tr("Show all hands"));
    m_allHands->setEnabled(isOpen);
    m_playOn->setEnabled(isOpen && replay().game().turn());
    m_change->setEnabled(replay().secrecy().mayKnow(replay().seat(), replay().now().rounds));
    m_area->chart().setMoment(replay().now());
    m_area->moves().pointAt(replay().now());
    labelWayOn();
    m_commentary.abandon();
    if (!m_story->isHidden())
        return;
    showComment();
    m_commentary.ask();
}

void ReviewPage::showComment()
{
    namespace block = ui::block;
    ui::Blocks blocks = m_commentary.lead(m_showsMore);
    if (comment()) {
        ui::announce(*this, ui::wordsOf(blocks));
        blocks << block::button(m_showsMore ? tr("Less") : tr("More"), [this] {
            setShowsMore(!m_showsMore);
            emit switched(&Preferences::showsMore, m_showsMore);
        });
        if (m_showsMore)
            blocks << ui::CommentWords::details(*comment());
        replay().annotate(
            m_commentary.notes(m_showsMore, ui::CommentWords::figureLinesAt(view().table().height())));
    }
    // A round that the story tells of is told again over its move.
    if (const ui::Tale* const tale = taleOnShow(); tale && !tale->grade && replay().mover())
        blocks = ui::Blocks{block::title(tr("How round %1 ends").arg(replay().now().rounds)),
                            block::text(tale->sentence), block::heading(tr("How it began"))} +
                 blocks;
    m_area->comment().write(blocks);
    m_whatIf->setEnabled(m_commentary.mayCompare());
}

void ReviewPage::goTo(Moment moment)
{
    m_soughtRound.reset();
    replay().jumpTo(moment);
}

/// After the last mistake comes the first again.
void ReviewPage::goToNextMistake()
{
    const std::vector<Moment> mistakes = mistakesIn(*m_review);
    const auto next = std::ranges::upper_bound(mistakes, replay().now());
    m_area->turnToComment();
    goTo(next == mistakes.end() ? mistakes.front() : *next);
}

void ReviewPage::takeNextSeat()
{
    replay().setSeat(seatAt((indexOf(replay().seat()) + 1) % kind().type.seatCount));
    judge();
}

/// Any action that is not another legal move means the one that the coach sets against the move played.
void ReviewPage::compareWith(const std::string& other)
{
    if (!m_commentary.mayCompare())
        return;
    m_soughtRound.reset();
    const ui::WhatIfArea::Setting setting{
        kind().coaching,
        ui::companyOf(m_names),
        [&kind = kind(), names = m_names](const Record& record) { return kind.makeAdapter(record, names); },
        replay().secrecy(),
        replay().seat(),
        view().queue().pace()};
    m_whatIfArea =
        new ui::WhatIfArea(ui::WhatIf::about(replay().game().record(), *comment(), other), setting, m_theme);
    connect(m_whatIfArea, &ui::WhatIfArea::closeWanted, this, &ReviewPage::closeWhatIf);
    m_area->hide();
    stack(m_whatIfArea);
    takeFocus();
}

void ReviewPage::closeWhatIf()
{
    m_whatIfArea->hide();
    std::exchange(m_whatIfArea, nullptr)->deleteLater();
    m_area->show();
    takeFocus();
}

} // namespace estaminet::app
