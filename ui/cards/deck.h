#pragma once

#include "core/cards/card.h"
#include "ui/cards/svg_art.h"

#include <QRectF>
#include <QString>

#include <memory>
#include <optional>

class QPainter;

namespace estaminet::ui {

/// A card's face, or nothing for its back.
using Face = std::optional<Card>;

inline constexpr QSizeF cardSize{110, 156};
inline constexpr qreal cardCorner = 8;

enum class Indices { English, French, Dutch };
enum class Back { Red, Blue, Green, Black };

struct DeckStyle {
    Indices indices = Indices::English;
    bool fourColours = false;
    Back back = Back::Red;

    friend bool operator==(const DeckStyle&, const DeckStyle&) = default;
};

/// Card pictures in SVG, with elements named as in KDE's decks: "king_heart", "1_club", "back".
class Deck {
public:
    static Deck own(DeckStyle style);
    /// Another deck, from plain or compressed SVG. It is empty unless all 33 pictures are there.
    /// Suit symbols, and the corner that shows in a fan, still come from our own deck in that style.
    static std::optional<Deck> foreign(const QByteArray& svg, DeckStyle style);

    /// The same cards, sharing nothing with these, for another thread to draw.
    Deck separateCopy() const;

    void draw(QPainter& painter, Face face, const QRectF& box) const;
    void drawSuit(QPainter& painter, Suit suit, const QRectF& square) const;
    /// What stands in the corner of that rank's cards: "10", "K", "R".
    QString indexOf(Rank rank) const;

private:
    Deck() = default;

    void drawForeign(QPainter& painter, Face face, const QRectF& box) const;

    QByteArray m_ownSvg;
    QByteArray m_foreignSvg; ///< Empty for our own deck.
    SvgArt m_own;
    SvgArt m_foreign;
    QString m_back;
    Indices m_indices = Indices::English;
};

} // namespace estaminet::ui
