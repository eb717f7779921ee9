#include "app/pages/table_page.h"

#include "ui/games.h"

namespace estaminet::app {

TablePage::TablePage(std::unique_ptr<ui::Session> session, const SavedGame& game, const ui::Theme& theme)
    : Page(ui::kindOf(*game.type).patternIn(theme)),
      m_session(std::move(session)),
      m_view(new ui::GameView(*m_session, ui::kindOf(*game.type).makeBoard(theme), theme)),
      m_gameTitle(ui::kindOf(*game.type).words().title),
      m_kind(ui::kindOf(*game.type))
{
    stack(m_view);
    // With the number, anybody could deal the same cards in another window.
    if (const auto number = game.mayBeDisclosed() ? game.dealingNumber() : std::nullopt) {
        m_gameTitle = tr("%1, game %2").arg(ui::kindOf(*game.type).words().title).arg(number->value());
        m_caption << tr("Game %1").arg(number->value());
    }
    if (const MatchScore& match = game.terms.match; match.bestOf > 1) {
        const Side own = sideOf(game.home());
        m_caption << tr("Best of %1, at %2–%3")
                         .arg(match.bestOf)
                         .arg(match.wins[own])
                         .arg(match.wins[opposing(own)]);
    }
    if (game.terms.strict)
        m_caption << tr("A strict game");

    connect(m_view, &ui::GameView::sceneChanged, this, &Page::changed);
    connect(&m_view->queue(), &ui::AnimationQueue::sounded, this, &Page::sounded);
    connect(m_session.get(), &ui::Session::leaveWanted, this, &Page::leaveWanted);
}

TablePage::~TablePage()
{
    delete m_view; // Before the session that it shows.
}

void TablePage::setUsualRules(const RuleValues& rules)
{
    QStringList footnote =
        m_caption + m_kind.rulesInForce(houseRules()) + m_kind.rulesInForce(houseRules(), rules);
    footnote.removeDuplicates();
    m_view->table().setFootnote(footnote.join('\n'));
}

std::vector<Page::Move> TablePage::panelMoves() const
{
    return m_kind.gathersTricks ? std::vector{Move::LastTrick} : std::vector<Move>{};
}

bool TablePage::can(Move move) const
{
    return move == Move::LastTrick && !m_view->table().scene().lastTrick.empty();
}

void TablePage::make(Move move)
{
    if (move == Move::LastTrick)
        m_view->table().toggleLastTrick();
}

void TablePage::takeFocus()
{
    setFocus();
    m_view->table().focusDefault();
}

void TablePage::apply(const Preferences& preferences)
{
    m_view->queue().setPace(ui::paceAt(preferences.speed));
}

} // namespace estaminet::app
