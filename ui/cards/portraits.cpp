#include "ui/cards/portraits.h"

#include "ui/look/style.h"

#include <QPainter>
#include <QResource>

namespace estaminet::ui {
namespace {

QImage drawMedallion(const SvgArt& art, const Portrait& portrait, int side)
{
    constexpr std::array moods{"calm", "glad", "sour", "startled"};
    constexpr std::array grounds{QColor(0xf1, 0xe4, 0xc3), QColor(0xc4, 0xd8, 0xe6), QColor(0xcf, 0xdf, 0xb4),
                                 QColor(0xe9, 0xc9, 0xc0)};
    QImage square(side, side, QImage::Format_RGB32);
    square.fill(grounds[portrait.character % grounds.size()]);
    QPainter painter(&square);
    painter.translate(side / 2.0, side / 2.0);
    painter.scale(side / 196.0, side / 196.0);
    const std::string house(portrait.isGuest ? "guest" : toString(portrait.level));
    const QString name = QString::fromStdString(house + '-' + std::to_string(portrait.character));
    for (const QString& layer : QStringList{name, moods[static_cast<int>(portrait.mood)], name + "-front"})
        art.drawInPlace(painter, layer);
    painter.end();

    return drawn(square.size(), 1,
                 [&](QPainter& disc) { fillRounded(disc, square.rect(), side / 2.0, QBrush(square)); });
}

} // namespace

Portraits::Portraits() : m_art(QResource(":/portraits/regulars.svg").uncompressedData())
{
    m_art.prepare();
}

void Portraits::draw(QPainter& painter, const Portrait& portrait, const QRectF& square,
                     const QColor& rim) const
{
    painter.drawImage(square,
                      picture(portrait, square.width() * painter.device()->devicePixelRatioF()).get());
    fillRounded(painter, square, square.width() / 2, Qt::NoBrush, rim, std::max(1.5, square.width() / 26));
}

const MadeAhead<QImage>& Portraits::picture(const Portrait& portrait, qreal side) const
{
    const int pixels = qCeil(side);
    return m_pictures[portrait].at(
        pixels, [art = m_art, portrait, pixels] { return drawMedallion(art, portrait, pixels); });
}

} // namespace estaminet::ui
