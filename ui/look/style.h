#pragma once

#include <QColor>
#include <QFont>
#include <QImage>
#include <QRectF>

#include <functional>

class QPainter;

// The table has its own colours, like a real one, so it looks the same on a light and a dark desktop.
namespace estaminet::ui::colour {

inline constexpr QColor cream{0xfb, 0xf6, 0xe9};
inline constexpr QColor faded{0xd5, 0xd9, 0xcc};
inline constexpr QColor tan{0xd6, 0xc0, 0x9a};
inline constexpr QColor gold{0xe3, 0xb4, 0x4b};
inline constexpr QColor sky{0xa5, 0xbd, 0xdf};
inline constexpr QColor black{0x1d, 0x21, 0x29};
inline constexpr QColor shade{6, 14, 12, 175};
inline constexpr QColor paper{0xf7, 0xf0, 0xdc};
inline constexpr QColor blueInk{0x21, 0x35, 0x6e};
inline constexpr QColor redInk{0xb0, 0x24, 0x2d};

} // namespace estaminet::ui::colour

namespace estaminet::ui {

/// Fonts by their height in pixels, never too small to read.
QFont plainFont(qreal pixels);
QFont boldFont(qreal pixels);
QFont titleFont(qreal pixels);
QFont penFont(qreal pixels);

qreal lineWidth(const QString& text, const QFont& font);
qreal lineHeight(const QFont& font);
/// Whether drawLine() can fit the text at any size, by setting it narrower.
bool fitsLine(const QString& text, const QFont& font, qreal width);
/// Draws one line of plain text. One that is too wide is set smaller, then narrower, then shortened.
void drawLine(QPainter& painter, const QRectF& box, const QString& text, QFont font, const QColor& colour,
              Qt::Alignment alignment = Qt::AlignCenter);

/// Plain text that wraps, and the size it takes within a width.
void drawParagraph(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                   const QColor& colour, Qt::Alignment alignment = Qt::AlignCenter);
QSizeF paragraphSize(const QString& text, const QFont& font, qreal width);

/// A transparent picture of so many device pixels, with what `draw` paints on it.
QImage drawn(QSize pixels, qreal pixelRatio, const std::function<void(QPainter&)>& draw);

/// A soft shadow that spreads outwards from a rounded rectangle.
void drawShadow(QPainter& painter, const QRectF& box, qreal radius, qreal spread);
void fillRounded(QPainter& painter, const QRectF& box, qreal radius, const QBrush& fill,
                 const QColor& edge = Qt::transparent, qreal edgeWidth = 1);

/// Text that Qt shows as typed where it would look for markup or a mnemonic.
QString literalToolTip(const QString& text);
QString literalLabel(QString text);

} // namespace estaminet::ui
