#include "ui/cards/deck.h"

#include "core/cards/card_set.h"
#include "ui/look/style.h"

#include <QPainter>
#include <QPainterPath>
#include <QResource>

#include <algorithm>

namespace estaminet::ui {
namespace {

constexpr std::array rankIds{"7", "8", "9", "10", "jack", "queen", "king", "1"};
constexpr std::array suitIds{"club", "diamond", "heart", "spade"};
constexpr std::array backIds{"back", "back_blue", "back_green", "back_black"};
constexpr std::array courts{Rank::Jack, Rank::Queen, Rank::King};

char courtLetter(Indices indices, Rank court)
{
    constexpr std::array letters{"JQK", "VDR", "BVH"};
    return letters[static_cast<int>(indices)][static_cast<int>(court) - static_cast<int>(Rank::Jack)];
}

QString idOf(Card card)
{
    return QString(rankIds[static_cast<int>(card.rank())]) + '_' + suitIds[static_cast<int>(card.suit())];
}

/// The deck's file keeps each thing that a style changes in one place, so that restyling is a replacement.
QByteArray restyled(QByteArray svg, DeckStyle style)
{
    for (const Rank court : courts) {
        const QByteArray link = R"(<g id="index-)" + QByteArray(rankIds[static_cast<int>(court)]) +
                                R"("><use xlink:href="#letter-)";
        svg.replace(QByteArray(link + courtLetter(Indices::English, court)),
                    QByteArray(link + courtLetter(style.indices, court)));
    }
    if (style.fourColours) {
        svg.replace(".club{fill:#1d2129}", ".club{fill:#1c7a3d}");
        svg.replace(".diamond{fill:#b8262f}", ".diamond{fill:#1f5fbf}");
    }
    return svg;
}

} // namespace

Deck Deck::own(DeckStyle style)
{
    Deck deck;
    deck.m_ownSvg = restyled(QResource(":/cards/deck.svg").uncompressedData(), style);
    deck.m_own = parseSvg(deck.m_ownSvg, std::launch::async);
    deck.m_back = backIds[static_cast<int>(style.back)];
    deck.m_indices = style.indices;
    return deck;
}

std::optional<Deck> Deck::foreign(const QByteArray& svg, DeckStyle style)
{
    const SvgArt pictures = parseSvg(svg);
    const QSvgRenderer* const cards = pictures.get().get();
    const auto isThere = [&](Card card) { return cards->elementExists(idOf(card)); };
    if (!cards->isValid() || !cards->elementExists("back") || !std::ranges::all_of(CardSet::all(), isThere))
        return std::nullopt;
    Deck deck = own({.indices = style.indices});
    deck.m_foreignSvg = svg;
    deck.m_foreign = pictures;
    return deck;
}

Deck Deck::separateCopy() const
{
    Deck copy = *this;
    copy.m_own = parseSvg(m_ownSvg);
    copy.m_foreign = parseSvg(m_foreignSvg);
    return copy;
}

void Deck::draw(QPainter& painter, Face face, const QRectF& box) const
{
    if (m_foreignSvg.isEmpty())
        m_own.get()->render(&painter, face ? idOf(*face) : m_back, box);
    else
        drawForeign(painter, face, box);
}

/// A picture that is nearly of our cards' shape fills the card, and any other keeps its own on a blank one.
void Deck::drawForeign(QPainter& painter, Face face, const QRectF& box) const
{
    QSvgRenderer& pictures = *m_foreign.get();
    const QString id = face ? idOf(*face) : "back";
    const qreal unit = box.width() / cardSize.width();
    const QSizeF shape = pictures.transformForElement(id).mapRect(pictures.boundsOnElement(id)).size();
    const QSizeF fitted = shape.scaled(box.size(), Qt::KeepAspectRatio);
    QRectF picture = box;
    painter.save();
    if (std::min(fitted.width() / box.width(), fitted.height() / box.height()) < 0.9) {
        fillRounded(painter, box, cardCorner * unit, colour::cream, colour::tan, unit);
        picture.setSize(0.9 * fitted);
        picture.moveCenter(box.center() + QPointF(0, face ? (box.height() - picture.height()) / 4 : 0));
    }
    pictures.render(&painter, id, picture);

    // A fan shows little but this corner, and some decks have no index in it.
    if (face) {
        const QRectF corner(box.topLeft(), QSizeF(24, 48) * unit);
        QPainterPath outline;
        outline.addRoundedRect(corner, cardCorner * unit, cardCorner * unit);
        painter.setClipPath(outline, Qt::IntersectClip);
        m_own.get()->render(&painter, id, box);
        fillRounded(painter, corner, cardCorner * unit, Qt::NoBrush, colour::tan, 1.5 * unit);
    }
    painter.restore();
}

void Deck::drawSuit(QPainter& painter, Suit suit, const QRectF& square) const
{
    m_own.get()->render(&painter, QString("suit_") + suitIds[static_cast<int>(suit)], square);
}

QString Deck::indexOf(Rank rank) const
{
    if (std::ranges::count(courts, rank) > 0)
        return QChar::fromLatin1(courtLetter(m_indices, rank));
    return rank == Rank::Ace ? "A" : rankIds[static_cast<int>(rank)];
}

} // namespace estaminet::ui
