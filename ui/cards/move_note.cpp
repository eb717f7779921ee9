#include "ui/cards/move_note.h"

#include "ui/look/style.h"

#include <QPainter>

namespace estaminet::ui {
namespace {

constexpr QColor betterColour{0x5f, 0xe3, 0x9a};
constexpr QColor playedColour{0x2b, 0x4f, 0xc4};

Badge badgeAtOrigin(Badge::Kind kind, const QString& text, qreal textHeight)
{
    const QFont font = boldFont(textHeight);
    QSizeF size(0, 0.2 * font.pixelSize());
    for (const QString& line : text.split('\n')) {
        size.setWidth(std::max(size.width(), lineWidth(line, font) + 0.6 * font.pixelSize()));
        size.rheight() += 1.16 * font.pixelSize();
    }
    return {kind, text, textHeight, text.isEmpty() ? QRectF() : QRectF(QPointF(), size)};
}

} // namespace

QString MoveNote::tag() const
{
    if (played) //: On a card or a button, in very little room.
        return better ? tr("Played, best") : tr("Played");
    if (better) //: On a card or a button, in very little room.
        return isHint ? tr("Best") : tr("Better");
    return {};
}

QString MoveNote::inWords() const
{
    QStringList words{tag(), figureInWords.isEmpty() ? figure : figureInWords};
    words.removeAll(QString());
    return words.join(". ");
}

Badge Badge::figureOf(const MoveNote& note, qreal textHeight)
{
    return badgeAtOrigin(Kind::Figure, note.figure, textHeight);
}

Badge Badge::tagOf(const MoveNote& note, qreal textHeight)
{
    return badgeAtOrigin(note.better ? Kind::Better : Kind::Played, note.tag(), textHeight);
}

void Badge::draw(QPainter& painter) const
{
    if (text.isEmpty())
        return;
    constexpr std::array fills{colour::black, playedColour, betterColour};
    const QColor ink = kind == Kind::Better ? colour::black : colour::cream;
    const QFont font = boldFont(textHeight);
    fillRounded(painter, box, 0.4 * font.pixelSize(), fills[static_cast<int>(kind)], ink);
    QRectF row(box.left(), box.top() + 0.1 * font.pixelSize(), box.width(), 1.16 * font.pixelSize());
    for (const QString& line : text.split('\n')) {
        drawLine(painter, row, line, font, ink);
        row.translate(0, row.height());
    }
}

void drawNoteOutline(QPainter& painter, const QRectF& box, qreal radius, qreal width, bool played,
                     bool better)
{
    if (!played && !better)
        return;
    fillRounded(painter, box, radius, Qt::NoBrush, colour::black, 1.4 * width);
    fillRounded(painter, box, radius, Qt::NoBrush, better ? betterColour : colour::cream, width);
    if (played) {
        QPen dashes(playedColour, width, Qt::CustomDashLine, Qt::FlatCap);
        dashes.setDashPattern({2, 1.3});
        painter.setPen(dashes);
        painter.drawRoundedRect(box, radius, radius);
    }
}

} // namespace estaminet::ui
