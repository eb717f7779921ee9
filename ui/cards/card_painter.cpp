#include "ui/cards/card_painter.h"

#include "ui/look/style.h"

#include <QPainter>

namespace estaminet::ui {
namespace {

constexpr qreal shadowSpread = 6;
constexpr QRectF cardBox{-cardSize.width() / 2, -cardSize.height() / 2, cardSize.width(), cardSize.height()};
constexpr QRectF pictureBox = cardBox.adjusted(-shadowSpread, -shadowSpread, shadowSpread, shadowSpread + 1);

} // namespace

QTransform Pose::transform() const
{
    return QTransform::fromTranslate(centre.x(), centre.y()).rotate(angle).scale(scale * breadth, scale);
}

QPolygonF Pose::outline() const
{
    return transform().map(QPolygonF(cardBox));
}

QRect Pose::reach() const
{
    return transform().mapRect(pictureBox).toAlignedRect().adjusted(-2, -2, 2, 2);
}

void CardPainter::setDeck(Deck deck)
{
    m_deck = std::move(deck);
    m_pictures.clear();
}

void CardPainter::draw(QPainter& painter, const Sprite& sprite) const
{
    const QImage image = picture(sprite.face, sprite.pictureScale * painter.device()->devicePixelRatioF());
    painter.save();
    painter.setTransform(sprite.pose.transform(), true);
    // The picture's edge is transparent, so it needs no antialiasing, which is slow.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(pictureBox, image);
    painter.setRenderHint(QPainter::Antialiasing);
    if (sprite.dimmed)
        fillRounded(painter, cardBox, cardCorner, QColor(14, 28, 26, 105));
    if (sprite.ringed) {
        const QRectF ring = cardBox.adjusted(-1.5, -1.5, 1.5, 1.5);
        fillRounded(painter, ring, cardCorner + 1.5, Qt::NoBrush, QColor(60, 40, 0, 150), 5.5);
        fillRounded(painter, ring, cardCorner + 1.5, Qt::NoBrush, colour::gold, 4);
    }
    painter.restore();
}

QImage CardPainter::picture(Face face, qreal deviceScale) const
{
    // Turning a picture blurs it by half a pixel, so it is drawn larger and shrunk as it is turned.
    const qreal scale = std::min(2 * deviceScale, deviceScale + 1.5);
    const QSize size = (pictureBox.size() * scale).toSize();
    const std::pair key{face ? face->index() : cardsInPack, size.height()};
    if (const QImage* const kept = m_pictures.object(key))
        return *kept;

    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(size.width() / pictureBox.width(), size.height() / pictureBox.height());
    painter.translate(-pictureBox.topLeft());
    drawShadow(painter, cardBox, cardCorner, shadowSpread);
    m_deck.draw(painter, face, cardBox);
    painter.end();
    // Room for all that a table shows at once, whatever the size of the window.
    constexpr int picturesKept = 20;
    m_pictures.setMaxCost(std::max(m_pictures.maxCost(), picturesKept * image.sizeInBytes()));
    m_pictures.insert(key, new QImage(image), image.sizeInBytes());
    return image;
}

} // namespace estaminet::ui
