#include "ui/troeven/troeven_board.h"

#include "core/troeven/trick.h"
#include "ui/look/style.h"
#include "ui/reasons/card_names.h"

#include <QPainter>

namespace estaminet::ui {

TroevenBoard::TroevenBoard(const Theme& theme)
    : m_theme(theme),
      m_tally(new TallyView(this)),
      m_trumps(new PaintedLabel(this)),
      m_points(new PaintedLabel(this)),
      m_gone(new PaintedLabel(this))
{
}

void TroevenBoard::setCounting(Counting counting)
{
    m_counting = counting;
    arrange();
}

void TroevenBoard::arrange()
{
    const qreal pointsRoom = m_counting.points ? 74 : 0;
    const qreal goneRoom = m_counting.goneCards ? 114 : 0;
    const qreal bottom = std::min(height() - (88 + pointsRoom + goneRoom) * unit(), 600 * unit());
    m_tally->setTally(facts().sheet);
    m_tally->setGeometry(0, 0, width(), qRound(bottom));
    m_trumps->present(tr("Trumps: %1, %2").arg(trumpsName(), facts().calledBy), row(bottom + 10 * unit(), 68),
                      std::bind_front(&TroevenBoard::drawTrumps, this));
    const NamedTally& sheet = facts().sheet;
    const Side right = opposing(sheet.left);
    if (m_counting.points)
        m_points->present(tr("Card points, 21 wins. %1: %2. %3: %4.")
                              .arg(sheet.names[sheet.left], QString::number(facts().points[sheet.left]),
                                   sheet.names[right], QString::number(facts().points[right])),
                          row(bottom + 88 * unit(), 70), std::bind_front(&TroevenBoard::drawPoints, this));
    else
        m_points->withdraw();
    if (m_counting.goneCards)
        m_gone->present(goneInWords(), row(bottom + (88 + pointsRoom) * unit(), goneRoom),
                        std::bind_front(&TroevenBoard::drawGone, this));
    else
        m_gone->withdraw();
}

QString TroevenBoard::inBrief() const
{
    const NamedTally& sheet = facts().sheet;
    const Score score = facts().score();
    const Side right = opposing(sheet.left);
    QStringList parts{tr("%1–%2 to go").arg(score[sheet.left]).arg(score[right])};
    if (facts().trumps)
        parts.prepend(tr("Trumps: %1").arg(trumpsName()));
    if (m_counting.points)
        parts << tr("Points: %1–%2").arg(facts().points[sheet.left]).arg(facts().points[right]);
    return parts.join(" · ");
}

CardSet TroevenBoard::countedIn(Suit suit) const
{
    CardSet counted;
    for (const Card card : CardSet::all().inSuit(suit)) {
        if (suit == facts().trumps || troeven::cardPoints(card) > 0)
            counted.insert(card);
    }
    return counted;
}

QString TroevenBoard::goneInWords() const
{
    QStringList names;
    for (const Card card : facts().gone) {
        if (countedIn(card.suit()).contains(card))
            names << CardNames::of(card);
    }
    return names.empty() ? tr("No trump or honour is gone.") : tr("Gone: %1.").arg(names.join(", "));
}

void TroevenBoard::drawGone(QPainter& painter, const QRectF& box) const
{
    const QRectF room = drawHeading(painter, box, tr("Gone"));
    const qreal pitch = room.height() / 4;
    QRectF symbol(room.topLeft(), QSizeF(pitch - unit(), pitch - unit()));
    for (const Suit suit : {Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds}) {
        fillRounded(painter, symbol, pitch / 2, colour::cream);
        m_theme.cards().deck().drawSuit(painter, suit,
                                        symbol.adjusted(3 * unit(), 3 * unit(), -3 * unit(), -3 * unit()));
        for (const Card card : countedIn(suit)) {
            const int place = static_cast<int>(Rank::Ace) - static_cast<int>(card.rank());
            const QRectF chip(symbol.right() + (3 + 25 * place) * unit(), symbol.top(), 23.5 * unit(),
                              symbol.height());
            const bool isGone = facts().gone.contains(card);
            fillRounded(painter, chip, 3 * unit(), isGone ? colour::cream : QColor(0, 0, 0, 80));
            if (isGone)
                drawLine(painter, chip, m_theme.cards().deck().indexOf(card.rank()), titleFont(14 * unit()),
                         colour::black);
        }
        symbol.translate(0, pitch);
    }
}

QString TroevenBoard::trumpsName() const
{
    return facts().trumps ? CardNames::title(*facts().trumps) : tr("Not named yet");
}

void TroevenBoard::drawTrumps(QPainter& painter, const QRectF& box) const
{
    const QRectF room =
        drawHeading(painter, box, facts().tieCarried ? tr("Trumps · a tie is carried") : tr("Trumps"));
    const QRectF disc(room.topLeft() + QPointF(1, 1) * unit(), QSizeF(40, 40) * unit());
    fillRounded(painter, disc, 20 * unit(), facts().trumps ? colour::cream : colour::shade);
    if (facts().trumps) {
        const qreal margin = 6 * unit();
        m_theme.cards().deck().drawSuit(painter, *facts().trumps,
                                        disc.adjusted(margin, margin, -margin, -margin));
    } else {
        drawLine(painter, disc, "?", titleFont(20 * unit()), colour::tan);
    }
    const QRectF line(room.left() + 52 * unit(), room.top(), room.width() - 52 * unit(), 22 * unit());
    drawLine(painter, line, trumpsName(), boldFont(9 * (unit() + letter())), colour::cream, Qt::AlignLeft);
    const QFont font = plainFont(13 * letter());
    // A narrow panel has room for the name alone.
    const bool fits = fitsLine(facts().calledBy, font, line.width());
    drawLine(painter, line.translated(0, 21 * unit()), fits ? facts().calledBy : facts().caller, font,
             colour::tan, Qt::AlignLeft);
}

void TroevenBoard::drawPoints(QPainter& painter, const QRectF& box) const
{
    const QRectF room = drawHeading(painter, box, tr("Card points · 21 wins"));
    const QRectF track(room.left(), room.top() + 3 * unit(), room.width(), 12 * unit());
    fillRounded(painter, track, 6 * unit(), QColor(0, 0, 0, 120));
    for (const Side side : bothSides) {
        const bool onLeft = side == facts().sheet.left;
        const int points = facts().points[side];
        const qreal unfilled = track.width() * (1 - static_cast<qreal>(points) / troeven::pointsInPack);
        if (points > 0) {
            fillRounded(painter, track.adjusted(onLeft ? 0 : unfilled, 0, onLeft ? -unfilled : 0, 0),
                        6 * unit(), onLeft ? colour::gold : colour::sky);
        }
        const QRectF half(onLeft ? room.left() + 2 * unit() : room.center().x(), track.bottom() + 5 * unit(),
                          room.width() / 2 - 2 * unit(), 22 * unit());
        const Qt::Alignment edge = onLeft ? Qt::AlignLeft : Qt::AlignRight;
        const qreal figure = 31 * unit();
        drawLine(painter, half, QString::number(points), boldFont(9 * (unit() + letter())), colour::cream,
                 edge);
        const QRectF rest = half.adjusted(onLeft ? figure : 3, 0, onLeft ? -3 : -figure, 0);
        const QFont font = plainFont(14 * letter());
        // A name that does not fit is left out: it heads the same side of the tally above.
        if (lineWidth(facts().sheet.names[side], font) <= rest.width())
            drawLine(painter, rest, facts().sheet.names[side], font, colour::tan, edge);
    }
    painter.fillRect(QRectF(track.center().x() - unit(), track.top() - 3 * unit(), 2 * unit(), 18 * unit()),
                     colour::cream);
}

} // namespace estaminet::ui
