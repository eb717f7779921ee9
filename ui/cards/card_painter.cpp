#include "ui/cards/card_painter.h"

#include "ui/cards/move_note.h"
#include "ui/look/style.h"

#include <QPainter>

#include <algorithm>

namespace estaminet::ui {
namespace {

constexpr qreal shadowSpread = 6;
constexpr QRectF cardBox{-cardSize.width() / 2, -cardSize.height() / 2, cardSize.width(), cardSize.height()};
constexpr QRectF pictureBox = cardBox.adjusted(-shadowSpread, -shadowSpread, shadowSpread, shadowSpread + 1);

/// Turning a picture blurs it by half a pixel, so it is made larger and shrunk as it is turned.
QSize pictureSize(qreal deviceScale)
{
    return (pictureBox.size() * std::min(1.5 * deviceScale, deviceScale + 1)).toSize();
}

std::pair<int, int> keyOf(Face face, qreal deviceScale)
{
    return {face ? face->index() : cardsInPack, pictureSize(deviceScale).height()};
}

QImage render(const Deck& deck, Face face, QSize size)
{
    return drawn(size, 1, [&](QPainter& painter) {
        // One scale for both directions, since only then does Qt draw thin lines the quick way.
        const qreal scale = size.height() / pictureBox.height();
        painter.translate(QRectF({}, size).center());
        painter.scale(scale, scale);
        painter.translate(-pictureBox.center());
        drawShadow(painter, cardBox, cardCorner, shadowSpread);
        deck.draw(painter, face, cardBox);
    });
}

QImage dimmed(QImage picture)
{
    QPainter painter(&picture);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.fillRect(picture.rect(), QColor(14, 28, 26, 105));
    painter.end();
    return picture;
}

/// Gilds the corner that shows in a fan. Its edge tells it apart without the colour.
void drawTrumpMark(QPainter& painter)
{
    const QRectF corner(cardBox.topLeft() + QPointF(1.2, 1.2), QSizeF(23, 46));
    painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    fillRounded(painter, corner, cardCorner - 1, QColor(0xff, 0xdc, 0x73), QColor(0xb0, 0x7f, 0x2a), 1.3);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
}

void drawStar(QPainter& painter, QPointF centre)
{
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner)
        star << centre + QTransform().rotate(36 * corner).map(QPointF(0, corner % 2 == 0 ? -17 : -8));
    painter.setPen(QPen(colour::black, 1.5));
    painter.setBrush(colour::gold);
    painter.drawPolygon(star);
}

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
    const QImage image =
        picture(sprite.face, sprite.pictureScale * painter.device()->devicePixelRatioF()).get();
    painter.save();
    painter.setTransform(sprite.pose.transform(), true);
    // The picture's edge is transparent, so it needs no antialiasing, which is slow.
    painter.setRenderHint(QPainter::Antialiasing, false);
    // Smoothing is most of the cost, and does not show on a moving card.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !sprite.moving);
    painter.drawImage(pictureBox, sprite.dimmed ? dimmed(image) : image);
    painter.setRenderHint(QPainter::Antialiasing);
    if (sprite.trump)
        drawTrumpMark(painter);
    drawNoteOutline(painter, cardBox, cardCorner, 4, sprite.played, sprite.better);
    if (sprite.ringed) {
        const qreal gap = sprite.played || sprite.better ? 3.5 : 1.5;
        const QRectF ring = cardBox.adjusted(-gap, -gap, gap, gap);
        fillRounded(painter, ring, cardCorner + gap, Qt::NoBrush, QColor(60, 40, 0, 150), 5.5);
        fillRounded(painter, ring, cardCorner + gap, Qt::NoBrush, colour::gold, 4);
    }
    if (sprite.starred)
        drawStar(painter, cardBox.topRight() + QPointF(-13, 13));
    painter.restore();
}

QImage CardPainter::snapshot(const Sprite& sprite, qreal pixelRatio) const
{
    const QRect pixels = QTransform::fromScale(pixelRatio, pixelRatio).mapRect(sprite.pose.reach());
    QImage image = drawn(pixels.size(), pixelRatio, [&](QPainter& painter) {
        painter.translate(-QPointF(pixels.topLeft()) / pixelRatio);
        draw(painter, sprite);
    });
    image.setOffset(pixels.topLeft());
    return image;
}

void CardPainter::keepOnly(const std::vector<Sprite>& sprites, qreal pixelRatio) const
{
    for (const Key& key : m_pictures.keys()) {
        const auto needsIt = [&](const Sprite& sprite) {
            return keyOf(sprite.face, sprite.pictureScale * pixelRatio) == key;
        };
        if (std::ranges::none_of(sprites, needsIt))
            m_pictures.remove(key);
    }
}

MadeAhead<QImage> CardPainter::picture(Face face, qreal deviceScale) const
{
    const Key key = keyOf(face, deviceScale);
    if (const auto* const kept = m_pictures.object(key))
        return *kept;

    const QSize size = pictureSize(deviceScale);
    const MadeAhead<QImage> picture([deck = m_deck, face, size] { return render(deck, face, size); });
    // Room for all that a table shows at once, whatever the size of the window.
    constexpr qsizetype picturesKept = 22;
    const qsizetype pixels = qsizetype{size.width()} * size.height();
    m_pictures.setMaxCost(std::max(m_pictures.maxCost(), picturesKept * pixels));
    m_pictures.insert(key, new MadeAhead(picture), pixels);
    return picture;
}

} // namespace estaminet::ui
