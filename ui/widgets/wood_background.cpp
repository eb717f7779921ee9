#include "ui/widgets/wood_background.h"

#include "ui/look/surfaces.h"
#include "ui/look/text_size.h"

#include <QPainter>

namespace estaminet::ui {
namespace {

constexpr qreal smallestWoodUnit = 0.86;

qreal usualWoodUnit(QSize size)
{
    return std::clamp(std::min(size.width() / 1250.0, size.height() / 780.0), smallestWoodUnit, 2.0);
}

} // namespace

qreal WoodBackground::unit() const
{
    return enlargedUnit(usualWoodUnit(size()), smallestWoodUnit, window()->size());
}

QSizeF WoodBackground::roomAtUsualSize() const
{
    return QSizeF(size()) * (unit() > usualWoodUnit(size()) ? smallestWoodUnit / unit() : 1);
}

QRect WoodBackground::takeColumn(QRect& area, Qt::Edge edge, qreal units) const
{
    const int wide = qRound(units * unit());
    QRect column = area;
    if (edge == Qt::LeftEdge) {
        column.setWidth(wide);
        area.setLeft(area.left() + wide);
    } else {
        area.setWidth(area.width() - wide);
        column.setLeft(area.right() + 1);
    }
    return column.adjusted(margin(), margin(), -margin(), -margin());
}

void WoodBackground::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintWood(painter, rect());
}

} // namespace estaminet::ui
