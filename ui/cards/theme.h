#pragma once

#include "ui/cards/card_painter.h"
#include "ui/look/surfaces.h"

#include <QObject>

namespace estaminet::ui {

/// The cards and the cloth that every view draws with.
class Theme : public QObject {
    Q_OBJECT

public:
    explicit Theme(Deck deck = Deck::own({})) : m_cards(std::move(deck)) {}

    const CardPainter& cards() const { return m_cards; }
    Felt felt() const { return m_felt; }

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
    Felt m_felt = Felt::Green;
};

} // namespace estaminet::ui
