#include "ui/position/position_list.h"

#include "ui/look/style.h"
#include "ui/widgets/on_felt.h"

#include <QAction>

namespace estaminet::ui {
namespace {

void drawFan(QPainter& painter, const QRectF& box, const GameKind& kind, const Theme& theme)
{
    const std::vector<Card>& cards = kind.emblem;
    const qreal scale = std::min(box.height() / 210, box.width() / 290);
    for (qreal step = (1 - static_cast<qreal>(cards.size())) / 2; const Card card : cards) {
        const Pose pose{box.center() + QPointF(42 * step, 4 * step * step) * scale, 9 * step, scale};
        theme.cards(kind.patternIn(theme)).draw(painter, {card, pose, scale});
        ++step;
    }
}

} // namespace

PositionList::PositionList(const std::vector<const GameKind*>& kinds, const GameKind& usual,
                           const Theme& theme)
    : m_theme(theme),
      m_cloth(new OnFelt<>(theme, this)),
      m_heading(new PaintedLabel(m_cloth)),
      m_paper(new Paper(tr("Your positions"), theme, this)),
      m_buttons(new ButtonRow(theme, this)),
      m_drills(m_buttons->add({}, {}, [this] { emit drillsWanted(); }))
{
    for (const GameKind* const kind : kinds) {
        auto* const button = new TableButton(theme, m_cloth);
        button->setLabel(kind->words().title);
        button->setAccessibleName(tr("A new position of %1").arg(kind->words().title));
        button->setWeight(kind == &usual ? TableButton::Weight::Main : TableButton::Weight::Usual);
        connect(button, &TableButton::clicked, this, [this, kind] { emit newWanted(*kind); });
        if (kind == &usual || m_offers.empty())
            setFocusProxy(button);
        m_offers.push_back({kind, new PaintedLabel(m_cloth), button});
    }
    m_buttons->add(tr("Close"), {}, [this] { emit closeWanted(); });
}

void PositionList::present(const std::vector<Entry>& entries, int drillsDue)
{
    Blocks blocks{block::title(tr("Your positions"))};
    for (const Entry& entry : entries) {
        const Blocks lines{block::heading(entry.title), block::aside(entry.detail)};
        const auto draw = [lines](const Pen& pen) {
            const qreal first = lines[0].draw(pen);
            pen.painter.translate(0, first);
            return first + lines[1].draw(pen);
        };
        blocks << Block{wordsOf(lines), draw, entry.open};
    }
    if (entries.empty())
        blocks << block::text(tr("What you ask about is kept here. It never counts in anybody's progress."));
    m_paper->write(blocks);
    m_drills->setText(tr("Practise %n position(s)", nullptr, drillsDue));
    m_drills->setVisible(drillsDue > 0);
}

void PositionList::arrange()
{
    QRect area = rect();
    m_paper->setUnit(1.1 * unit());
    m_paper->setGeometry(
        m_buttons->takeFootOf(takeColumn(area, Qt::RightEdge, isWide() ? 380 : 300), unit()));
    m_cloth->setGeometry(area);

    const qreal scale = std::min(area.width() / 640.0, area.height() / 560.0);
    const qreal top = area.height() / 2.0 - 240 * scale;
    const QString title = tr("Ask about a position");
    const QString lead = tr("Show the coach your cards and what was played, and hear what it would have "
                            "done. Which game was it?");
    m_heading->present(title + '\n' + lead, {20 * scale, top, area.width() - 40 * scale, 160 * scale},
                       [=](QPainter& painter, const QRectF& box) {
                           drawLine(painter, {0, 0, box.width(), 60 * scale}, title, titleFont(40 * scale),
                                    colour::cream);
                           drawParagraph(painter, box.adjusted(30 * scale, 64 * scale, -30 * scale, 0), lead,
                                         plainFont(20 * scale), colour::faded);
                       });
    const qreal wide = std::min(300 * scale, area.width() / static_cast<qreal>(m_offers.size()));
    QRectF box((area.width() - wide * static_cast<qreal>(m_offers.size())) / 2, top + 170 * scale, wide,
               220 * scale);
    for (const Offer& offer : m_offers) {
        offer.emblem->present({}, box, [this, &kind = *offer.kind](QPainter& painter, const QRectF& room) {
            drawFan(painter, room, kind, m_theme);
        });
        offer.button->setGeometry(
            QRectF(box.left() + 0.12 * wide, box.bottom(), 0.76 * wide, 64 * scale).toRect());
        box.translate(wide, 0);
    }
}

} // namespace estaminet::ui
