#pragma once

#include <QFont>
#include <QTextLayout>

#include <optional>

namespace estaminet::ui {

/// Plain text in lines, for the window's thread. A table has a dozen sizes of text, all of which change with
/// the window, and Qt searches the system's fonts anew for each. So this lays all text out in one size, and
/// only draws the letters in their own.
class LaidOutText {
public:
    /// Without a width it is one line.
    LaidOutText(const QString& text, const QFont& font, std::optional<qreal> width = {});

    QSizeF size() const;
    /// Without a vertical alignment it starts at the top of the box.
    void draw(QPainter& painter, const QRectF& box, Qt::Alignment alignment) const;

    /// Leaves out as much of a line's middle as it takes.
    static QString shortened(const QString& text, const QFont& font, qreal width);

private:
    qreal pitch() const;
    void drawLine(QPainter& painter, const QTextLine& line, QPointF corner) const;

    QFont m_font;
    qreal m_scale; ///< From the layout's size to the font's.
    QTextLayout m_layout;
};

} // namespace estaminet::ui
