#include "ui/look/style.h"

#include <QFontDatabase>
#include <QFontMetricsF>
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
    // Full hinting would round the widths of letters, differently in every size.
    font.setHintingPreference(QFont::PreferVerticalHinting);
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
    return QFontMetricsF(font).horizontalAdvance(text);
}

qreal lineHeight(const QFont& font)
{
    return std::ceil(QFontMetricsF(font).height());
}

bool fitsLine(const QString& text, const QFont& font, qreal width)
{
    return lineWidth(text, font) < 1.25 * width;
}

void drawLine(QPainter& painter, const QRectF& box, const QString& text, QFont font, const QColor& colour,
              Qt::Alignment alignment)
{
    QString line = QString(text).replace('\n', ' ').replace('\t', ' ');
    qreal width = lineWidth(line, font);
    if (width > box.width()) {
        font = sized(font, std::floor(font.pixelSize() * std::max(0.7, 0.98 * box.width() / width)));
        // Where it can get no smaller, it can still get narrower.
        const qreal share = 0.97 * box.width() / lineWidth(line, font);
        if (share < 0.97)
            font.setStretch(std::max<int>(QFont::Condensed, qFloor(100 * share)));
        // In the middle, since what a button costs stands at its end.
        line = QFontMetricsF(font).elidedText(line, Qt::ElideMiddle, box.width());
        width = lineWidth(line, font);
    }
    // On the font's own baseline, so that letters from a taller font move no others.
    const QFontMetricsF metrics(font);
    QPointF start(box.center().x() - width / 2,
                  box.center().y() + (metrics.ascent() - metrics.descent()) / 2);
    if (!alignment.testFlag(Qt::AlignHCenter))
        start.setX(alignment.testFlag(Qt::AlignRight) ? box.right() - width : box.left());
    painter.setPen(colour);
    painter.setFont(font);
    painter.drawText(start, line);
}

void drawParagraph(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                   const QColor& colour, Qt::Alignment alignment)
{
    painter.setPen(colour);
    painter.setFont(font);
    painter.drawText(
        box, static_cast<int>(alignment | Qt::AlignAbsolute) | Qt::TextWordWrap | Qt::TextDontClip, text);
}

QSizeF paragraphSize(const QString& text, const QFont& font, qreal width)
{
    const QRectF box = QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 0), Qt::TextWordWrap, text);
    // A pixel to spare, so that rounding the box cannot wrap the text once more.
    return {box.width() + 2, std::ceil(box.height())};
}

QImage drawn(QSize pixels, qreal pixelRatio, const std::function<void(QPainter&)>& draw)
{
    QImage picture(pixels, QImage::Format_ARGB32_Premultiplied);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    draw(painter);
    painter.end();
    return picture;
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
