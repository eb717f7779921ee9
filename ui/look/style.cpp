#include "ui/look/style.h"

#include "ui/look/laid_out_text.h"

#include <QFontDatabase>
#include <QPainter>
#include <QResource>
#include <QtMath>

#include <cmath>

namespace estaminet::ui {
namespace {

constexpr int smallestText = 11;

QFont sized(QFont font, qreal pixels)
{
    font.setPixelSize(std::max(smallestText, qRound(pixels)));
    return font;
}

/// A family that the program carries if it was built with it. Otherwise the system's nearest stands in.
QFont tableFont(const QString& family, QFont::StyleHint nearest, qreal pixels)
{
    [[maybe_unused]] static const bool areLoaded = [] {
        for (const char* const name : {"Sans-Regular", "Sans-Bold", "Serif-Bold", "Serif-Italic"}) {
            if (const QResource font(QString(":/fonts/Noto%1.ttf").arg(name)); font.isValid())
                QFontDatabase::addApplicationFontFromData(font.uncompressedData());
        }
        return true;
    }();
    QFont font(family);
    font.setStyleHint(nearest);
    return sized(font, pixels);
}

QFont serifFont(qreal pixels)
{
    return tableFont("Noto Serif", QFont::Serif, pixels);
}

} // namespace

QFont plainFont(qreal pixels)
{
    return tableFont("Noto Sans", QFont::SansSerif, pixels);
}

QFont boldFont(qreal pixels)
{
    QFont font = plainFont(pixels);
    font.setBold(true);
    return font;
}

QFont titleFont(qreal pixels)
{
    QFont font = serifFont(pixels);
    font.setBold(true);
    return font;
}

QFont penFont(qreal pixels)
{
    QFont font = serifFont(pixels);
    font.setItalic(true);
    return font;
}

qreal lineWidth(const QString& text, const QFont& font)
{
    return LaidOutText(text, font).size().width();
}

qreal lineHeight(const QFont& font)
{
    return LaidOutText({}, font).size().height();
}

void drawLine(QPainter& painter, const QRectF& box, const QString& text, QFont font, const QColor& colour,
              Qt::Alignment alignment)
{
    painter.setPen(colour);
    std::optional<LaidOutText> line(std::in_place, text, font);
    if (const qreal width = line->size().width(); width > box.width()) {
        font = sized(font, std::floor(font.pixelSize() * std::max(0.7, 0.98 * box.width() / width)));
        // Where it can get no smaller, it can still get narrower.
        const qreal share = 0.97 * box.width() / lineWidth(text, font);
        if (share < 0.97)
            font.setStretch(std::max<int>(QFont::Condensed, qFloor(100 * share)));
        // In the middle, since what a button costs stands at its end.
        line.emplace(LaidOutText::shortened(text, font, box.width()), font);
    }
    line->draw(painter, box, alignment | Qt::AlignVCenter);
}

void drawParagraph(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                   const QColor& colour, Qt::Alignment alignment)
{
    painter.setPen(colour);
    LaidOutText(text, font, box.width()).draw(painter, box, alignment);
}

QSizeF paragraphSize(const QString& text, const QFont& font, qreal width)
{
    // A pixel to spare, so that rounding the box cannot wrap the text once more.
    return LaidOutText(text, font, width).size() + QSizeF(2, 0);
}

void drawShadow(QPainter& painter, const QRectF& box, qreal radius, qreal spread)
{
    constexpr int layers = 6;
    for (int layer = 1; layer <= layers; ++layer) {
        const qreal reach = spread * layer / layers;
        fillRounded(painter, box.adjusted(-0.7 * reach, -0.45 * reach, 0.7 * reach, reach), radius + reach,
                    QColor(0, 0, 0, 30 - 4 * layer));
    }
}

void fillRounded(QPainter& painter, const QRectF& box, qreal radius, const QBrush& fill, const QColor& edge,
                 qreal edgeWidth)
{
    painter.setPen(edge.alpha() == 0 ? QPen(Qt::NoPen) : QPen(edge, edgeWidth));
    painter.setBrush(fill);
    painter.drawRoundedRect(box, radius, radius);
}

QString literalToolTip(const QString& text)
{
    // Left to itself, Qt folds even a short sentence into a narrow column.
    constexpr int longestLine = 80;
    return QString("<p style='white-space: %1'>%2</p>")
        .arg(text.size() > longestLine ? "pre-wrap" : "pre", text.toHtmlEscaped());
}

QString literalLabel(QString text)
{
    return text.replace('&', "&&");
}

} // namespace estaminet::ui
