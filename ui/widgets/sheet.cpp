#include "ui/widgets/sheet.h"

#include "ui/look/ink.h"
#include "ui/look/style.h"

#include <QBuffer>
#include <QHelpEvent>
#include <QPainter>
#include <QSvgGenerator>
#include <QToolTip>

namespace estaminet::ui {
namespace {

void drawPaper(QPainter& painter, const QRectF& page)
{
    QLinearGradient folded(page.topLeft(), page.topRight());
    folded.setStops({{0, colour::paper.darker(103)},
                     {0.12, colour::paper},
                     {0.42, colour::paper},
                     {0.497, colour::paper.darker(113)},
                     {0.503, colour::paper.lighter(104)},
                     {0.6, colour::paper},
                     {1, colour::paper.darker(104)}});
    fillRounded(painter, page, 2, folded);
}

} // namespace

Sheet::Sheet(QWidget* parent) : QLabel(parent) {}

void Sheet::setPenProgress(qreal progress)
{
    if (progress != m_progress)
        update();
    m_progress = progress;
}

QRectF Sheet::paper() const
{
    const qreal margin = width() * 0.03;
    return QRectF(rect()).adjusted(margin, margin, -margin, -margin);
}

QString Sheet::explanationAt(QPoint point) const
{
    const qreal scale = paper().width() / pageWidth;
    return explain((point - paper().topLeft()) / scale, paper().height() / scale);
}

QByteArray Sheet::toSvg() const
{
    const QRectF page(0, 0, pageWidth, easyHeight());
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setTitle("Estaminet");
    generator.setDescription({});
    generator.setSize((page.size() * 2).toSize());
    generator.setViewBox(page);
    QPainter painter(&generator);
    drawPaper(painter, page);
    write(painter, page.height(), 1);
    painter.end();
    return buffer.data();
}

bool Sheet::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QLabel::event(event);
    const auto* const help = static_cast<QHelpEvent*>(event);
    const QString words = explanationAt(help->pos());
    QToolTip::showText(help->globalPos(), words.isEmpty() ? words : literalToolTip(words), this);
    return true;
}

void Sheet::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal scale = paper().width() / pageWidth;
    const QRectF page(QPointF(), paper().size() / scale);
    painter.translate(paper().topLeft());
    painter.scale(scale, scale);
    drawShadow(painter, page, 2, 6);
    drawPaper(painter, page);
    if (const auto nib = write(painter, page.height(), m_progress))
        ink::drawPen(painter, *nib);
}

} // namespace estaminet::ui
