#include "ui/look/surfaces.h"

#include "core/cards/random.h"

#include <QPainter>
#include <QWidget>

#include <array>
#include <cmath>

namespace estaminet::ui {
namespace {

struct Shades {
    QColor lit;
    QColor dark;
};

constexpr std::array<Shades, 4> feltShades{{{{0x2f, 0x7d, 0x58}, {0x11, 0x38, 0x28}},
                                            {{0x31, 0x66, 0x96}, {0x11, 0x27, 0x42}},
                                            {{0x80, 0x33, 0x40}, {0x37, 0x12, 0x1b}},
                                            {{0x52, 0x5b, 0x64}, {0x1e, 0x22, 0x28}}}};

/// Specks of light and dark that give the cloth its nap, and hide the gradient's bands.
QImage nap()
{
    constexpr int side = 96;
    QImage tile(side, side, QImage::Format_ARGB32_Premultiplied);
    Random random(Seed{1});
    for (int y = 0; y < side; ++y) {
        auto* const line = reinterpret_cast<QRgb*>(tile.scanLine(y));
        for (int x = 0; x < side; ++x) {
            const int speck = random.below(17) - 11;
            line[x] = speck > 0 ? qRgba(speck, speck, speck, speck) : qRgba(0, 0, 0, -speck);
        }
    }
    return tile;
}

void weave(QPainter& painter, QSize pixels, Felt felt)
{
    const Shades& shades = feltShades[static_cast<int>(felt)];
    QRadialGradient lamp(0.5, 0.46, 0.76);
    lamp.setCoordinateMode(QGradient::ObjectMode);
    lamp.setColorAt(0, shades.lit);
    lamp.setColorAt(0.25, shades.lit.darker(107));
    lamp.setColorAt(1, shades.dark);
    painter.fillRect(QRect({}, pixels), lamp);
    painter.fillRect(QRect({}, pixels), QBrush(nap()));
}

QImage feltPicture(QSize pixels, Felt felt)
{
    QImage image(pixels, QImage::Format_RGB32);
    QPainter painter(&image);
    weave(painter, pixels, felt);
    painter.end();
    return image;
}

} // namespace

void FeltSurface::paint(QPainter& painter, const QWidget& widget, const QRect& area, Felt felt)
{
    const qreal ratio = widget.devicePixelRatioF();
    const QSize pixels(qCeil(widget.width() * ratio) + 1, qCeil(widget.height() * ratio) + 1);
    painter.save();
    painter.setClipRect(area, Qt::IntersectClip);
    painter.scale(1 / ratio, 1 / ratio);
    const bool isNew = pixels != m_pixels || felt != m_felt;
    if (isNew)
        m_picture.reset();
    if (m_picture)
        painter.drawImage(0, 0, m_picture->get());
    else
        weave(painter, pixels, felt);
    // A picture pays only from the third frame on, which a window that is being resized never comes to.
    if (!isNew && !m_picture)
        m_picture.emplace([pixels, felt] { return feltPicture(pixels, felt); });
    m_pixels = pixels;
    m_felt = felt;
    painter.restore();
}

void paintWood(QPainter& painter, const QRect& area)
{
    // The grain runs straight down, and stretching one row costs a fraction of painting them all.
    QImage row(area.width(), 1, QImage::Format_RGB32);
    QPainter rowPainter(&row);
    QLinearGradient board(0, 0, row.width(), 0);
    board.setStops({{0, QColor(0x1c, 0x11, 0x0b)},
                    {0.012, QColor(0x6b, 0x48, 0x2e)},
                    {0.05, QColor(0x4b, 0x30, 0x20)},
                    {1, QColor(0x33, 0x20, 0x17)}});
    rowPainter.fillRect(row.rect(), board);

    Random random(Seed{2});
    for (int grain = 0; grain < 70; ++grain) {
        const qreal x = row.width() * (0.04 + 0.96 * random.fraction());
        const QColor tint = grain % 3 == 0 ? QColor(255, 205, 150, 6) : QColor(0, 0, 0, 8 + random.below(14));
        rowPainter.fillRect(qRound(x), 0, 1 + random.below(3), 1, tint);
    }
    rowPainter.end();
    painter.drawImage(area, row);
}

} // namespace estaminet::ui
