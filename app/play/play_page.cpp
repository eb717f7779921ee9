#include "app/play/play_page.h"

#include "app/history/verdict_cache.h"
#include "ui/games.h"
#include "ui/widgets/announcer.h"

#include <QLayout>

namespace estaminet::app {
PlayPage::PlayPage(const SavedGame& game, GameStore::Keeper keep, const Folders& folders,
                   const ui::Theme& theme)
    : TablePageWith(std::make_unique<ui::PlaySession>(ui::adapterFor(game), game), game, theme),
      m_theme(theme),
      m_latest(game.record),
      m_area(new ui::PlayArea(view(), play().game(), play().names(), theme)),
      m_hinter(play(), *m_area, kind().coaching),
      m_tutor(play(), *m_area, kind().coaching),
      m_reviewer(*game.type, game.company(), verdictCache(folders.verdicts(), game), 1)
{
    stack(m_area);
    play().setAnnotator([this](ui::Scene scene) { return annotate(std::move(scene)); });
    connect(&play(), &ui::PlaySession::changed, this,
            [this, keep = std::move(keep)] { keep(play().saved()); });
    connect(&play(), &ui::PlaySession::changed, this, &Page::changed);
    connect(&play(), &ui::PlaySession::changed, this, &PlayPage::followRecord);
    connect(&view().queue(), &ui::AnimationQueue::rested, this, [this] {
        if (!view().queue().isBusy())
            list(m_latest);
        followEnd();
    });
    connect(&play(), &ui::Session::restarted, this, [this] {
        if (!isOver())
            followEnd();
    });
    connect(m_area, &ui::PlayArea::showsMoreChosen, this,
            [this](bool shows) { emit switched(&Preferences::showsMore, shows); });
    connect(&m_reviewer, &ui::Reviewer::changed, this, &PlayPage::showGrades);
    connect(m_area, &ui::PlayArea::movePicked, this, [this](Moment moment) {
        if (can(Move::Review))
            emit reviewWanted({moment.rounds, moment.actions});
    });
    connect(&play(), &ui::Session::reviewWanted, this, [this] {
        ReviewStart start;
        if (!play().game().winner())
            start.round = endOf(m_latest).rounds;
        emit reviewWanted(start);
    });
    connect(&play(), &ui::Session::anotherGameWanted, this, &PlayPage::anotherGameWanted);
}

ui::Scene PlayPage::annotate(ui::Scene scene)
{
    for (ui::Choice& choice : scene.choices) {
        if (choice.command.kind != ui::Command::Kind::AnotherGame)
            continue;
        if (const SavedGame ended = play().saved(); ended.daily)
            choice.label = tr("How did the master do?");
        else if (ended.nextOfMatch())
            choice.label = tr("Next game");
        else if (ended.isPlayedAside())
            choice.label = tr("To the chalkboard");
    }
    return m_tutor.annotate(m_hinter.annotate(std::move(scene)));
}

/// The end shows once the table has caught up with it, and goes when an undo takes it back.
void PlayPage::followEnd()
{
    const bool isEnd =
        m_pastGames && play().flow().next() == Flow::Step::GameOver && !view().queue().isBusy();
    if (isEnd && !m_gameEnd) {
        judge();
        m_gameEnd = new GameEnd(*game(), view().table().scene(), *sheet(), m_reviewer, m_pastGames(),
                                view().queue().pace().reaction, m_theme);
        m_gameEnd->setShowsTalk(m_showsTalk);
        connect(m_gameEnd, &GameEnd::chosen, &play(), &ui::PlaySession::choose);
        connect(m_gameEnd, &GameEnd::reviewWanted, this, &PlayPage::reviewWanted);
        m_showsEnd = true;
        m_area->hide();
        stack(m_gameEnd);
        m_gameEnd->show();
        if (isVisible())
            takeFocus();
        ui::announce(*this, m_gameEnd->paper().words().section('\n', 1));
        emit changed();
    } else if (m_gameEnd && !isOver()) {
        showTable();
        std::exchange(m_gameEnd, nullptr)->deleteLater();
    }
}

void PlayPage::showTable()
{
    m_showsEnd = false;
    m_gameEnd->hide();
    m_area->show();
    takeFocus();
}

void PlayPage::takeFocus()
{
    if (m_showsEnd)
        m_gameEnd->takeFocus();
    else
        TablePage::takeFocus();
}

void PlayPage::setCovered(bool covered)
{
    play().setPaused(covered || m_pausedByPerson);
    if (covered)
        m_reviewer.cancel();
    else
        judge();
}

bool PlayPage::closeTopmost()
{
    if (m_showsEnd) {
        showTable();
        return true;
    }
    return TablePage::closeTopmost() || m_area->closePaper();
}

void PlayPage::takeOver(const Page& old)
{
    const auto& before = dynamic_cast<const PlayPage&>(old);
    play().takeOver(before.play());
    followRecord();
    if (before.isPaused())
        make(Move::Pause);
}

std::vector<Page::Move> PlayPage::panelMoves() const
{
    std::vector<Move> moves =
        play().names().personCount() > 0 ? std::vector{Move::Hint, Move::Undo} : std::vector{Move::Pause};
    if (play().flow().isStrict())
        moves.clear();
    std::ranges::copy(TablePage::panelMoves(), std::back_inserter(moves));
    return moves;
}

bool PlayPage::can(Move move) const
{
    switch (move) {
    case Move::Undo: return play().flow().canUndo();
    case Move::Redo: return play().flow().canRedo();
    case Move::Hint: return play().flow().canTakeHint();
    case Move::Review: return play().flow().canReview();
    case Move::Pause: return play().names().personCount() == 0 && !isOver();
    default: return !m_showsEnd && TablePage::can(move);
    }
}

void PlayPage::make(Move move)
{
    switch (move) {
    case Move::Undo: play().undo(); break;
    case Move::Redo: play().redo(); break;
    case Move::Hint: m_hinter.ask(); break;
    case Move::Pause:
        m_pausedByPerson = !m_pausedByPerson;
        play().setPaused(m_pausedByPerson);
        emit changed();
        break;
    default: TablePage::make(move);
    }
}

/// The list stays a step behind the record, so that it tells nothing before the table has shown it.
void PlayPage::followRecord()
{
    const Record& record = play().game().record();
    if (record == m_latest)
        return;
    const Record before = std::exchange(m_latest, record);
    const bool wentOn = continues(record, before);
    list(wentOn ? before : record);
    const auto isNewChoice = [&](const Decision& decision) {
        return decision.before >= endOf(before) && !play().names().levelOf(decision.seat);
    };
    if (!wentOn || std::ranges::any_of(play().decisions(), isNewChoice))
        judge();
}

void PlayPage::judge()
{
    m_reviewer.judge(
        m_latest, [names = play().names()](const Decision& choice) { return !names.levelOf(choice.seat); });
}

void PlayPage::list(const Record& record)
{
    if (ui::MoveList* const moves = m_area->moves()) {
        moves->follow(record);
        showGrades();
    }
}

void PlayPage::showGrades()
{
    if (ui::MoveList* const moves = m_area->moves(); moves && mayDiscloseGame())
        moves->setGrades(m_reviewer.grades(play().saved().secrecy()));
}

void PlayPage::apply(const Preferences& preferences)
{
    TablePage::apply(preferences);
    play().setPlaysForcedCards(preferences.playsForcedCards);
    m_area->setShowsMore(preferences.showsMore);
    m_tutor.setOn(preferences.tutor && !play().flow().isStrict());
    m_showsTalk = preferences.showsTalk;
    view().table().setShowsTalk(m_showsTalk);
    if (m_gameEnd)
        m_gameEnd->setShowsTalk(m_showsTalk);
    view().panel().board().setCounting({preferences.showsPoints, preferences.showsGoneCards});
    // Only the list needs the verdicts on a resumed game at once, and finding them would delay the table.
    if (preferences.showsMoves && !m_area->moves() && !m_latest.rounds.empty())
        judge();
    m_area->setShowsMoves(preferences.showsMoves);
    list(m_latest);
}

} // namespace estaminet::app
