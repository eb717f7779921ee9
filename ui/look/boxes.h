#pragma once

#include <QRectF>

namespace estaminet::ui {

inline QRectF centredOn(QPointF centre, QSizeF size)
{
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

/// A layout of a fixed shape, as large as fits in the middle of a widget.
struct Plan {
    Plan(QSizeF shape, QSizeF room)
        : unit(std::min(room.width() / shape.width(), room.height() / shape.height())),
          origin(centredOn(QRectF({}, room).center(), shape * unit).topLeft())
    {
    }
    QRectF box(qreal left, qreal top, qreal wide, qreal tall) const
    {
        return {origin + QPointF(left, top) * unit, QSizeF(wide, tall) * unit};
    }

    qreal unit;
    QPointF origin;
};

inline QRectF shrunk(const QRectF& box, qreal by)
{
    return box.adjusted(by, by, -by, -by);
}

} // namespace estaminet::ui
