#pragma once

#include <QPointF>
#include <QSizeF>

#include <algorithm>

namespace estaminet::ui {

/// A place on a table of any size: a point given as a fraction of the table, and an offset from it in
/// units. Scenes hold only spots, so a resize needs no new layout, even in mid-flight.
struct Spot {
    QPointF anchor;
    QPointF offset;
    qreal angle = 0;
    qreal scale = 1;

    constexpr Spot movedBy(qreal x, qreal y) const { return {anchor, offset + QPointF(x, y), angle, scale}; }
    constexpr Spot turnedBy(qreal degrees) const { return {anchor, offset, angle + degrees, scale}; }

    friend bool operator==(const Spot&, const Spot&) = default;
};

/// Turns spots into pixels. Layouts are drawn for 840 by 730 units; a table is at least that either way.
class Metrics {
public:
    explicit Metrics(QSizeF size) : m_size(size), m_unit(std::min(size.width() / 840, size.height() / 730)) {}

    QSizeF size() const { return m_size; }
    qreal unit() const { return m_unit; }
    QPointF pointOf(const Spot& spot) const
    {
        return QPointF(spot.anchor.x() * m_size.width(), spot.anchor.y() * m_size.height()) +
               spot.offset * m_unit;
    }

private:
    QSizeF m_size;
    qreal m_unit;
};

} // namespace estaminet::ui
