#include "app/seating/portrait_button.h"

#include "ui/look/style.h"

#include <QPainter>

namespace estaminet::app {

PortraitButton::PortraitButton(const ui::Theme& theme, QWidget* parent) : EnterButton(parent), m_theme(theme)
{
    setCheckable(true);
}

void PortraitButton::present(std::optional<ui::Portrait> portrait, const QString& name, const QString& detail)
{
    m_portrait = portrait;
    m_name = name;
    m_detail = detail;
    update();
}

void PortraitButton::paintEvent(QPaintEvent* /*event*/)
{
    namespace colour = ui::colour;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isWide = width() > 2 * height();
    const qreal unit = height() / (isWide ? 58.0 : 92.0);
    const QRectF face = QRectF(rect()).adjusted(3 * unit, 2 * unit, -3 * unit, -2 * unit);
    const QColor edge = showsFocus()  ? colour::cream
                        : isChecked() ? colour::gold
                                      : QColor(251, 246, 233, underMouse() ? 130 : 0);
    ui::fillRounded(painter, face, 9 * unit,
                    QColor(6, 14, 12,
                           isChecked() ? 190
                           : isWide    ? 110
                                       : 45),
                    edge, (showsFocus() ? 3 : 1.6) * unit);
    const qreal side = (isWide ? 44 : 52) * unit;
    const QRectF square(isWide ? face.left() + 5 * unit : face.center().x() - side / 2,
                        face.top() + (isWide ? 5 : 4) * unit, side, side);
    drawFace(painter, square);
    const qreal left = isWide ? square.right() + 6 * unit : face.left() + 2 * unit;
    const QRectF line(left, isWide ? face.center().y() - 16 * unit : square.bottom() + 2 * unit,
                      face.right() - 3 * unit - left, 15 * unit);
    const Qt::Alignment alignment = isWide ? Qt::AlignLeft : Qt::AlignHCenter;
    ui::drawLine(painter, line, m_name, ui::boldFont(12 * unit), colour::cream, alignment);
    ui::drawLine(painter, line.translated(0, (isWide ? 16 : 14) * unit), m_detail, ui::plainFont(10 * unit),
                 colour::faded, alignment);
}

void PortraitButton::drawFace(QPainter& painter, const QRectF& square) const
{
    if (m_portrait) {
        ui::Portrait portrait = *m_portrait;
        portrait.mood = underMouse() ? ui::Mood::Glad : ui::Mood::Calm;
        m_theme.portraits().draw(painter, portrait, square, isChecked() ? ui::colour::gold : ui::colour::tan);
        return;
    }
    const qreal side = square.width();
    ui::fillRounded(painter, square, side / 2, ui::colour::gold);
    painter.setBrush(ui::colour::blueInk);
    painter.drawEllipse(square.center() - QPointF(0, 0.13 * side), 0.16 * side, 0.17 * side);
    painter.drawChord(QRectF(square.center() + QPointF(-0.29, 0.08) * side, QSizeF(0.58, 0.5) * side), 0,
                      180 * 16);
}

} // namespace estaminet::app
