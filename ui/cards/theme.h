#pragma once

#include "ui/cards/card_painter.h"
#include "ui/cards/portraits.h"
#include "ui/look/surfaces.h"

#include <QObject>

namespace estaminet::ui {

/// The cards, the faces and the cloth that every view draws with.
class Theme : public QObject {
    Q_OBJECT

public:
    explicit Theme(Deck deck = Deck::own({})) : m_cards(std::move(deck)) {}

    const CardPainter& cards() const { return m_cards; }
    const Portraits& portraits() const { return m_portraits; }
    /// Pages share one picture of the cloth, since one of them shows at a time.
    void paintFelt(QPainter& painter, const QWidget& widget, const QRect& area) const
    {
        m_surface.paint(painter, widget, area, m_felt);
    }
    /// Frees the pictures that were made for a larger window.
    void dropPictures()
    {
        m_cards.dropPictures();
        m_portraits.dropPictures();
    }

    void setDeck(Deck deck)
    {
        m_cards.setDeck(std::move(deck));
        emit changed();
    }
    void setFelt(Felt felt)
    {
        m_felt = felt;
        emit changed();
    }

signals:
    void changed();

private:
    CardPainter m_cards;
    Portraits m_portraits;
    mutable FeltSurface m_surface;
    Felt m_felt = Felt::Green;
};

} // namespace estaminet::ui
