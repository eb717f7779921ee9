#include "ui/coach/play_desk.h"

namespace estaminet::ui {

PlayDesk::PlayDesk(GameView& view, const GameAdapter& game, const SeatNames& names, const Theme& theme)
    : m_view(view),
      m_moves(new MoveList(game, names, theme, this)),
      m_paper(new Paper(tr("The coach"), theme, this)),
      m_close(new ButtonRow(theme, this))
{
    view.setParent(this);
    m_close->add(tr("Close"), {}, [this] { closePaper(); });
    m_moves->hide();
    m_paper->hide();
    m_close->hide();
}

void PlayDesk::setShowsMoves(bool shows)
{
    m_showsMoves = shows;
    arrange();
}

void PlayDesk::showPaper(const Blocks& blocks)
{
    m_paper->write(blocks);
    m_paper->show();
    m_close->show();
    arrange();
}

bool PlayDesk::closePaper()
{
    if (m_paper->isHidden())
        return false;
    m_view.table().focusDefault();
    m_paper->write({});
    m_paper->hide();
    m_close->hide();
    arrange();
    return true;
}

void PlayDesk::arrange()
{
    QRect area = rect();
    const bool showsPaper = !m_paper->isHidden();
    if (showsPaper) {
        m_paper->setUnit(unit());
        m_paper->setGeometry(m_close->takeFootOf(takeColumn(area, Qt::RightEdge, 286), unit()));
    }
    m_moves->setVisible(m_showsMoves && (isWide() || !showsPaper));
    if (!m_moves->isHidden()) {
        m_moves->setUnit(unit());
        m_moves->setGeometry(takeColumn(area, Qt::LeftEdge, isWide() ? 200 : 165));
    }
    m_view.setGeometry(area);
    m_view.setShowsPanel(!showsPaper);
}

} // namespace estaminet::ui
