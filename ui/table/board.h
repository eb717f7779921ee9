#pragma once

#include "ui/widgets/sheet.h"

#include <any>

namespace estaminet::ui {

/// A game's own part of the side panel: its score sheet, and the facts of the round.
class Board : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Takes a scene's `board`.
    virtual void present(const std::any& facts) = 0;
    /// Follows the motion of the beat that was presented last.
    virtual void setProgress(qreal progress) = 0;
    virtual const Sheet& sheet() const = 0;

protected:
    /// A board is laid out 240 units wide.
    qreal unit() const { return width() / 240.0; }
    /// A fact's box across the board, level with the sheet's edges.
    QRectF row(qreal top, qreal unitsTall) const
    {
        return {7 * unit(), top, 226 * unit(), unitsTall * unit()};
    }
    /// Draws a fact's heading, and returns the room under it.
    static QRectF drawHeading(QPainter& painter, const QRectF& box, const QString& heading);
};

} // namespace estaminet::ui
