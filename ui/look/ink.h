#pragma once

#include <QColor>
#include <QPointF>

class QPainter;

// Marks made by hand. `whim` picks each one's small flaws, so a mark looks the same whenever it is drawn.
// A mark is drawn as far as `progress`, from 0 to 1, and returns where the pen then is.
namespace estaminet::ui::ink {

QPointF drawStroke(QPainter& painter, QPointF from, QPointF to, qreal width, const QColor& colour, int whim,
                   qreal progress = 1);
/// A ball, filled by going round and round.
QPointF drawBall(QPainter& painter, QPointF centre, qreal radius, const QColor& colour, int whim,
                 qreal progress = 1);
void drawRing(QPainter& painter, QPointF centre, qreal radius, const QColor& colour, int whim);
void drawPen(QPainter& painter, QPointF nib);

/// A number from -1 to 1 that depends on `whim` alone.
qreal wobble(int whim);

/// How far one of `count` marks, made one after another, has come.
qreal progressOf(int mark, int count, qreal progress);

} // namespace estaminet::ui::ink
