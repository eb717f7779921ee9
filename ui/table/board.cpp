#include "ui/table/board.h"

#include "ui/look/style.h"

namespace estaminet::ui {

QRectF Board::drawHeading(QPainter& painter, const QRectF& box, const QString& heading)
{
    const qreal unit = box.width() / 226;
    drawLine(painter, {box.topLeft(), QSizeF(box.width(), 18 * unit)}, heading.toUpper(), boldFont(12 * unit),
             colour::tan, Qt::AlignLeft);
    return box.adjusted(0, 23 * unit, 0, 0);
}

} // namespace estaminet::ui
