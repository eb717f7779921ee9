#include "ui/widgets/caption_strip.h"

#include "ui/look/style.h"
#include "ui/look/text_size.h"

#include <QPainter>

namespace estaminet::ui {
namespace {

/// A long translation is set smaller until it fits.
QFont fontToFit(const QString& text, qreal pixels, QSizeF room)
{
    constexpr qreal smallest = 10;
    while (pixels > smallest && paragraphSize(text, plainFont(pixels), room.width()).height() > room.height())
        --pixels;
    return plainFont(pixels);
}

} // namespace

qreal stripUnit(QSize page)
{
    constexpr qreal smallest = 0.8;
    return enlargedUnit(std::clamp(std::min(page.width() / 1100.0, page.height() / 720.0), smallest, 2.0),
                        smallest, page);
}

CaptionStrip::CaptionStrip(int lines, const QString& wayOut, const Theme& theme)
    : m_lines(lines), m_paper(new PaintedLabel(this)), m_leave(new TableButton(theme, this))
{
    setFixedHeight(1); // Until the page has a size.
    m_leave->setLabel(wayOut);
    connect(m_leave, &TableButton::clicked, this, &CaptionStrip::leaveWanted);
}

void CaptionStrip::say(const QString& heading, const QString& text)
{
    m_heading = heading;
    m_text = text;
    arrange();
}

void CaptionStrip::arrange()
{
    const qreal unit = stripUnit(window()->size());
    setFixedHeight(qRound((52 + 24 * m_lines) * unit));
    const qreal tall = 44 * unit;
    const qreal wide = m_leave->widthAt(tall);
    m_leave->setGeometry(QRectF(width() - wide - 10 * unit, (height() - tall) / 2, wide, tall).toRect());

    const auto drawing = [this, unit](QPainter& painter, const QRectF& box) {
        fillRounded(painter, box, 6 * unit, colour::paper);
        QRectF room = box.adjusted(16 * unit, 6 * unit, -16 * unit, -3 * unit);
        drawLine(painter, {room.topLeft(), QSizeF(room.width(), 24 * unit)}, m_heading, titleFont(17 * unit),
                 colour::blueInk, Qt::AlignLeft);
        room.setTop(room.top() + 25 * unit);
        drawParagraph(painter, room, m_text, fontToFit(m_text, 17 * unit, room.size()), colour::black,
                      Qt::AlignLeft | Qt::AlignTop);
    };
    m_paper->present(m_heading + '\n' + m_text,
                     QRectF(rect()).adjusted(10 * unit, 8 * unit, -wide - 18 * unit, -8 * unit), drawing);
}

} // namespace estaminet::ui
