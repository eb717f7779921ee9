#include "ui/widgets/sheet.h"

#include "ui/look/ink.h"
#include "ui/look/style.h"

#include <QBuffer>
#include <QHelpEvent>
#include <QPainter>
#include <QPointer>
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

/// Sets the painter to the units of a page that fills the box, and returns that page.
QRectF fitPage(QPainter& painter, const QRectF& box, qreal pageWidth)
{
    const qreal scale = box.width() / pageWidth;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.topLeft());
    painter.scale(scale, scale);
    return {QPointF(), box.size() / scale};
}

void drawLyingPaper(QPainter& painter, const QRectF& box, qreal pageWidth)
{
    if (box.isEmpty())
        return; // A hidden panel has no width.
    painter.save();
    const QRectF page = fitPage(painter, box, pageWidth);
    drawShadow(painter, page, 2, 6);
    drawPaper(painter, page);
    painter.restore();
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

Printout Sheet::printout(Print print) const
{
    return [sheet = QPointer(this), print](QPagedPaintDevice& device) {
        PrintedPages pages(device);
        const QSize grid = print == Print::Blanks ? QSize(3, 2) : QSize(1, 1);
        for (int place = 0; sheet && place < grid.width() * grid.height(); ++place)
            sheet->drawForPrint(pages.painter(), pages.cell(grid, place).adjusted(6, 6, -6, -6), print);
        return pages.finish();
    };
}

QRectF Sheet::drawForPrint(QPainter& painter, const QRectF& box, Print print) const
{
    const QRectF page(0, 0, pageWidth, easyHeight());
    QRectF fitted(QPointF(), page.size().scaled(box.size(), Qt::KeepAspectRatio));
    fitted.moveTo(box.center().x() - fitted.width() / 2, box.top());
    painter.save();
    fitPage(painter, fitted, pageWidth);
    fillRounded(painter, page, 2, Qt::NoBrush, colour::tan, 0.6);
    if (print == Print::Blanks)
        writeBlank(painter, page.height());
    else
        write(painter, page.height(), 1);
    painter.restore();
    return fitted;
}

bool Sheet::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QLabel::event(event);
    showExplanation(static_cast<QHelpEvent*>(event)->pos());
    return true;
}

/// A finger cannot point without pressing.
void Sheet::mouseReleaseEvent(QMouseEvent* event)
{
    showExplanation(event->pos());
}

void Sheet::showExplanation(QPoint point)
{
    const QString words = explanationAt(point);
    QToolTip::showText(mapToGlobal(point), words.isEmpty() ? words : literalToolTip(words), this);
}

void Sheet::resizeEvent(QResizeEvent* /*event*/)
{
    paperPicture();
}

const MadeAhead<QImage>& Sheet::paperPicture()
{
    const qreal ratio = devicePixelRatioF();
    const QSizeF pixels = QSizeF(size()) * ratio;
    return m_paperPicture.at(pixels, [pixels, ratio, box = paper()] {
        return drawn(pixels.toSize().expandedTo({1, 1}), ratio,
                     [&](QPainter& painter) { drawLyingPaper(painter, box, pageWidth); });
    });
}

void Sheet::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.drawImage(0, 0, paperPicture().get());
    drawInk(painter, paper());
}

void Sheet::draw(QPainter& painter, const QRectF& box) const
{
    drawLyingPaper(painter, box, pageWidth);
    drawInk(painter, box);
}

void Sheet::drawInk(QPainter& painter, const QRectF& box) const
{
    painter.save();
    if (const auto nib = write(painter, fitPage(painter, box, pageWidth).height(), m_progress))
        ink::drawPen(painter, *nib);
    painter.restore();
}

} // namespace estaminet::ui
