#pragma once

#include <QList>
#include <QRectF>
#include <QString>

class QWidget;

namespace estaminet::testing {

struct DrawnText {
    QString text;
    QRectF ink; ///< In the widget's coordinates.
};

/// Each run of letters that a widget itself paints, as it is after wrapping and shortening.
QList<DrawnText> textDrawnBy(QWidget& widget);

} // namespace estaminet::testing
