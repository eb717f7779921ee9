#include "ui/widgets/painted_label.h"

#include <QPainter>

namespace estaminet::ui {

PaintedLabel::PaintedLabel(QWidget* parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void PaintedLabel::present(const QString& words, const QRectF& box, Drawing drawing)
{
    if (words != accessibleName())
        setAccessibleName(words);
    setGeometry(box.toAlignedRect());
    m_drawing = std::move(drawing);
    show();
    if (m_drawing)
        update();
}

void PaintedLabel::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_drawing)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    m_drawing(painter, rect());
}

} // namespace estaminet::ui
