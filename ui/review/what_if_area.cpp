#include "ui/review/what_if_area.h"

#include "core/coach/play_out.h"
#include "ui/widgets/announcer.h"

#include <QAction>

namespace estaminet::ui {

WhatIfArea::WhatIfArea(WhatIf whatIf, Setting setting, const Theme& theme)
    : m_whatIf(std::move(whatIf)),
      m_setting(std::move(setting)),
      m_buttons(new ButtonRow(theme, this)),
      m_paper(new Paper(tr("What would have happened"), theme, this))
{
    const auto byHand = [this](auto effect) {
        return [this, effect] {
            m_runs = false;
            for (Line& line : m_lines)
                line.queue.finish();
            effect();
        };
    };
    m_buttons->add(tr("Play it again"), Qt::Key_Home, [this] {
        m_runs = true;
        goTo(0);
    });
    m_buttons->add(tr("Back"), Qt::Key_Left, byHand([this] {
                       goTo(std::max(m_lines[0].replay->now(), m_lines[1].replay->now()).actions - 1);
                   }));
    m_forward = m_buttons->add(tr("Forward"), Qt::Key_Right, byHand([this] { step(); }));
    m_otherTable = m_buttons->add(tr("Other table"), Qt::Key_S, [this] {
        m_onShow = 1 - m_onShow;
        arrange();
    });
    m_buttons->add(m_setting.wayOut.isEmpty() ? tr("Back to the review") : m_setting.wayOut, {},
                   [this] { emit closeWanted(); });

    for (std::size_t side = 0; side < m_lines.size(); ++side) {
        Line& line = m_lines.at(side);
        line.queue.setPace(m_setting.pace);
        line.table = new TableWidget(theme, line.queue, this);
        line.table->setTakesFocus(false);
        line.table->setAccessibleName(WhatIfWords::title(m_whatIf, side));
        line.table->setFootnote(WhatIfWords::title(m_whatIf, side));
        connect(&line.queue, &AnimationQueue::rested, this, &WhatIfArea::runOn);
        lay(line, m_whatIf.record);
        line.playing.compute(std::bind_front(m_setting.coaching.playOut, m_whatIf.record,
                                             m_whatIf.moves.at(side), m_setting.company),
                             std::bind_front(&WhatIfArea::hearEnding, this, side));
    }
    if (const auto solve = m_setting.coaching.withOpenHands) {
        m_solving.compute(std::bind_front(solve, m_whatIf.record, m_whatIf.moves[0], m_whatIf.moves[1]),
                          [this](const QString& words) {
                              m_whatIf.withOpenHands = words;
                              m_paper->write(WhatIfWords::page(m_whatIf));
                          });
    }
    m_paper->write(WhatIfWords::page(m_whatIf));
}

WhatIfArea::~WhatIfArea()
{
    for (const Line& line : m_lines)
        delete line.table; // Before the queue that it refers to.
}

void WhatIfArea::lay(Line& line, const Record& record)
{
    line.replay = std::make_unique<ReplaySession>(m_setting.makeAdapter(record), m_setting.secrecy,
                                                  m_setting.viewer, endOf(m_whatIf.record));
    connect(line.replay.get(), &Session::staged, &line.queue, &AnimationQueue::enqueue);
    connect(line.replay.get(), &Session::restarted, &line.queue, &AnimationQueue::clear);
    line.replay->start();
}

void WhatIfArea::hearEnding(std::size_t side, const coach::PlayOut& playOut)
{
    const auto game = m_setting.makeAdapter(playOut.record);
    const Moment start = endOf(m_whatIf.record);
    QStringList story;
    for (const StoryLine& line : game->story(playOut.record, start.rounds)) {
        if (line.at > start || (line.at == start && line.mover))
            story << line.text;
    }
    m_whatIf.endings.at(side) = {game->scene(false).notice.value_or(Notice{}), story.join(' '),
                                 playOut.chance};
    m_paper->write(WhatIfWords::page(m_whatIf));
    lay(m_lines.at(side), playOut.record);
    if (!m_whatIf.endings[0] || !m_whatIf.endings[1])
        return;
    for (std::size_t each = 0; each < m_lines.size(); ++each)
        announce(*this, WhatIfWords::title(m_whatIf, each) + ". " + m_whatIf.endings.at(each)->result.title);
    announce(*this, WhatIfWords::moral(m_whatIf));
}

void WhatIfArea::runOn()
{
    const bool areReady = m_whatIf.endings[0] && m_whatIf.endings[1] && !m_lines[0].queue.isBusy() &&
                          !m_lines[1].queue.isBusy();
    if (m_runs && areReady)
        step();
}

void WhatIfArea::goTo(int actions)
{
    const Moment start = endOf(m_whatIf.record);
    for (const Line& line : m_lines)
        line.replay->jumpTo({start.rounds, std::max(start.actions, actions)});
}

void WhatIfArea::step()
{
    for (const Line& line : m_lines) {
        if (!line.replay->isAtEnd())
            line.replay->choose({Command::Kind::StepForward});
    }
}

void WhatIfArea::arrange()
{
    m_otherTable->setVisible(!isWide());
    m_paper->setUnit(unit());
    QRect area = m_buttons->takeFootOf(rect().adjusted(2, 0, -2, -2), unit()).adjusted(-2, 0, 2, -2);
    for (std::size_t side = 0; side < m_lines.size(); ++side)
        m_lines.at(side).table->setVisible(isWide() || side == m_onShow);
    if (!isWide()) {
        m_paper->setGeometry(takeColumn(area, Qt::RightEdge, 310));
        m_lines.at(m_onShow).table->setGeometry(area);
        return;
    }
    const int tall = qRound(205 * unit());
    m_paper->setGeometry(margin(), area.bottom() - tall, width() - 2 * margin(), tall);
    const QSize table((width() - margin()) / 2, m_paper->y() - margin());
    m_lines[0].table->setGeometry({QPoint(), table});
    m_lines[1].table->setGeometry({QPoint(width() - table.width(), 0), table});
}

} // namespace estaminet::ui
