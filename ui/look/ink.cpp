#include "ui/look/ink.h"

#include "core/cards/random.h"
#include "ui/look/style.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace estaminet::ui::ink {
namespace {

constexpr qreal fullTurn = 2 * std::numbers::pi;

/// A line that winds inwards from `outer` to `inner`, not quite round.
QPolygonF spiral(QPointF centre, qreal outer, qreal inner, qreal turns, int whim, qreal progress)
{
    const int steps = qCeil(20 * turns * progress);
    QPolygonF line;
    for (int step = 0; step <= steps; ++step) {
        const qreal along = progress * step / steps;
        const qreal angle = fullTurn * (turns * along + wobble(whim));
        const qreal radius =
            std::lerp(outer, inner, along) * (1 + 0.06 * std::sin(2 * angle + 3 * wobble(whim + 1)));
        line << centre + radius * QPointF(std::cos(angle), std::sin(angle));
    }
    return line;
}

void trace(QPainter& painter, const QPolygonF& line, qreal width, const QColor& colour)
{
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolyline(line);
}

} // namespace

qreal wobble(int whim)
{
    return 2 * Random(Seed{static_cast<std::uint64_t>(whim)}).fraction() - 1;
}

qreal progressOf(int mark, int count, qreal progress)
{
    return std::clamp(progress * count - mark, 0.0, 1.0);
}

QPointF drawStroke(QPainter& painter, QPointF from, QPointF to, qreal width, const QColor& colour, int whim,
                   qreal progress)
{
    if (progress <= 0)
        return from;
    const QLineF normal = QLineF(from, to).normalVector().unitVector();
    const QPointF across(normal.dx(), normal.dy());
    const auto middleAt = [&](qreal along) {
        const qreal sway = 1.3 * wobble(whim) * std::sin(fullTurn * along / 2) +
                           0.5 * wobble(whim + 7) * std::sin(fullTurn * along);
        return from + (to - from) * along + across * sway;
    };
    // The nib presses hardest as it sets off.
    const auto halfWidthAt = [&](qreal along) { return width * (0.58 - 0.22 * along); };

    constexpr int steps = 14;
    QPolygonF outline;
    for (int step = 0; step <= steps; ++step) {
        const qreal along = progress * step / steps;
        outline.append(middleAt(along) + across * halfWidthAt(along));
        outline.prepend(middleAt(along) - across * halfWidthAt(along));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(outline);
    for (const qreal end : {0.0, progress})
        painter.drawEllipse(middleAt(end), halfWidthAt(end), halfWidthAt(end));
    return middleAt(progress);
}

QPointF drawBall(QPainter& painter, QPointF centre, qreal radius, const QColor& colour, int whim,
                 qreal progress)
{
    if (progress <= 0)
        return centre;
    const QPolygonF line = spiral(centre, radius * 0.86, 0, 3.6, whim, progress);
    trace(painter, line, radius * 0.42, colour);
    return line.back();
}

void drawRing(QPainter& painter, QPointF centre, qreal radius, const QColor& colour, int whim)
{
    trace(painter, spiral(centre, radius, radius * 0.92, 1.08, whim, 1), 1.1, colour);
}

void drawPen(QPainter& painter, QPointF nib)
{
    const QPolygonF point{{{0, 0}, {11, -3.4}, {17, -2.4}, {17, 2.4}, {11, 3.4}}};
    const QRectF barrel(16, -4.2, 78, 8.4);
    painter.save();
    painter.translate(nib);
    painter.rotate(48);
    fillRounded(painter, barrel.translated(3, 4), 4, QColor(0, 0, 0, 45));
    painter.rotate(-10);
    painter.setBrush(colour::gold);
    painter.drawPolygon(point);
    fillRounded(painter, barrel, 3.5, colour::black);
    painter.fillRect(QRectF(34, -4.2, 3, 8.4), colour::gold);
    painter.fillRect(QRectF(20, -2.6, 70, 1.2), QColor(255, 255, 255, 70));
    painter.restore();
}

} // namespace estaminet::ui::ink
