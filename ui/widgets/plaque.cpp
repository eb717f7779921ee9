#include "ui/widgets/plaque.h"

#include <QPainter>

namespace estaminet::ui {

Plaque::Plaque(QWidget* parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void Plaque::present(const QString& words, const QRectF& box, Drawing drawing)
{
    if (words != accessibleName())
        setAccessibleName(words);
    setGeometry(box.toAlignedRect());
    m_drawing = std::move(drawing);
    show();
    if (m_drawing)
        update();
}

void Plaque::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_drawing)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    m_drawing(painter, rect());
}

} // namespace estaminet::ui
