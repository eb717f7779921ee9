#pragma once

#include <QCoreApplication>
#include <QRectF>

class QPainter;

namespace estaminet::ui {

/// What the coach writes on a card in a hand or on a choice.
struct MoveNote {
    Q_DECLARE_TR_FUNCTIONS(MoveNote)

public:
    bool played = false;   ///< A dashed outline and the word "Played".
    bool better = false;   ///< A solid outline and the word "Better", or in a hint "Best".
    QString figure;        ///< A few characters, such as "44%"; on a card, up to two lines.
    QString figureInWords; ///< For screen readers: "Wins the round 44 times in 100".
    bool isHint = false;   ///< No move has been played yet.

    /// The word for its marks; empty without any.
    QString tag() const;
    /// All of it, for screen readers.
    QString inWords() const;

    friend bool operator==(const MoveNote&, const MoveNote&) = default;
};

/// A part of a note as it is drawn: a word or a figure on a small plate.
struct Badge {
    enum class Kind { Figure, Played, Better };
    Kind kind = Kind::Figure;
    QString text;
    qreal textHeight = 0;
    QRectF box;

    /// Both lie at the origin, and are empty where the note has no such part.
    static Badge figureOf(const MoveNote& note, qreal textHeight);
    static Badge tagOf(const MoveNote& note, qreal textHeight);
    void draw(QPainter& painter) const;

    friend bool operator==(const Badge&, const Badge&) = default;
};

void drawNoteOutline(QPainter& painter, const QRectF& box, qreal radius, qreal width, bool played,
                     bool better);

} // namespace estaminet::ui
