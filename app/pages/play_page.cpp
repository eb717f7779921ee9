#include "app/pages/play_page.h"

#include "ui/coach/coaching.h"

namespace estaminet::app {
namespace {

std::unique_ptr<ui::PlaySession> sessionFor(const SavedGame& game)
{
    return std::make_unique<ui::PlaySession>(
        game.kind->makeAdapter(game.setup.record, ui::SeatNames(game.setup.seats)), game.setup);
}

} // namespace

PlayPage::PlayPage(const SavedGame& game, GameStore::Keeper keep, const ui::Theme& theme)
    : TablePageWith(sessionFor(game), game, theme),
      m_started(game.started.isValid() ? game.started : QDateTime::currentDateTime()),
      m_keep(std::move(keep))
{
    connect(&play(), &ui::PlaySession::changed, this, &PlayPage::save);
    connect(&play(), &ui::PlaySession::changed, this, &Page::changed);
    connect(&play(), &ui::PlaySession::changed, this, [this] { m_hintSearch.abandon(); });
    connect(&play(), &ui::Session::reviewWanted, this, &PlayPage::reviewWanted);
    connect(&play(), &ui::Session::anotherGameWanted, this, &PlayPage::anotherGameWanted);
}

void PlayPage::setCovered(bool covered)
{
    play().setPaused(covered || m_pausedByPerson);
}

std::vector<Page::Move> PlayPage::panelMoves() const
{
    std::vector<Move> moves =
        play().names().personCount() > 0 ? std::vector{Move::Hint, Move::Undo} : std::vector{Move::Pause};
    std::ranges::copy(TablePage::panelMoves(), std::back_inserter(moves));
    return moves;
}

bool PlayPage::can(Move move) const
{
    switch (move) {
    case Move::Undo: return play().canUndo();
    case Move::Redo: return play().canRedo();
    case Move::Hint: return play().canTakeHint();
    case Move::Pause: return play().names().personCount() == 0 && !play().game().winner();
    case Move::Review: return !play().game().record().rounds.empty();
    default: return TablePage::can(move);
    }
}

void PlayPage::make(Move move)
{
    switch (move) {
    case Move::Undo: play().undo(); break;
    case Move::Redo: play().redo(); break;
    case Move::Hint: askForHint(); break;
    case Move::Pause:
        m_pausedByPerson = !m_pausedByPerson;
        setCovered(false);
        emit changed();
        break;
    default: TablePage::make(move);
    }
}

/// The seed is the one that a computer in this seat would get, so asking twice gives the same hint.
void PlayPage::askForHint()
{
    const ui::GameSetup setup = play().setup();
    const auto [round, action] = endOf(setup.record);
    const ui::HintSearch search =
        kind().coaching.hint(setup.record, setup.number.thinkingSeed(round - 1, action));
    m_hintSearch.run([this, search](const std::stop_token& stop, const ui::BackgroundJob::Report& report) {
        report([this, hint = search(stop)] { play().showHint(hint); });
    });
}

void PlayPage::apply(const Preferences& preferences)
{
    TablePage::apply(preferences);
    play().setPlaysForcedCards(preferences.playsForcedCards);
}

} // namespace estaminet::app
