#include "app/window/play_page.h"

namespace estaminet::app {
namespace {

std::unique_ptr<ui::Session> sessionFor(const SavedGame& game)
{
    return std::make_unique<ui::PlaySession>(
        game.kind->makeAdapter(game.setup.record, ui::Cast(game.setup.seats)), game.setup);
}

} // namespace

PlayPage::PlayPage(const SavedGame& game, GameStore::Keeper keep, const ui::Theme& theme)
    : TablePage(sessionFor(game), game, theme),
      m_started(game.started.isValid() ? game.started : QDateTime::currentDateTime()),
      m_keep(std::move(keep))
{
    connect(&play(), &ui::PlaySession::changed, this, &PlayPage::save);
    connect(&play(), &ui::PlaySession::changed, this, &Page::changed);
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
        play().cast().personCount() > 0 ? std::vector{Move::Hint, Move::Undo} : std::vector{Move::Pause};
    std::ranges::copy(TablePage::panelMoves(), std::back_inserter(moves));
    return moves;
}

bool PlayPage::can(Move move) const
{
    switch (move) {
    case Move::Undo: return play().canUndo();
    case Move::Redo: return play().canRedo();
    case Move::Pause: return play().cast().personCount() == 0 && !play().game().winner();
    case Move::Review: return !play().game().record().rounds.empty();
    default: return TablePage::can(move);
    }
}

void PlayPage::make(Move move)
{
    switch (move) {
    case Move::Undo: play().undo(); break;
    case Move::Redo: play().redo(); break;
    case Move::Pause:
        m_pausedByPerson = !m_pausedByPerson;
        setCovered(false);
        break;
    default: TablePage::make(move);
    }
}

void PlayPage::apply(const Preferences& preferences)
{
    TablePage::apply(preferences);
    play().setPlaysForcedCards(preferences.playsForcedCards);
}

} // namespace estaminet::app
