#pragma once

#include "ui/look/felt.h"

#include <QPixmap>

class QPainter;

namespace estaminet::ui {

/// The cloth under a lamp. It is kept as a picture, because every frame of an animation repaints some.
class FeltSurface {
public:
    void paint(QPainter& painter, const QWidget& widget, const QRect& area, Felt felt);

private:
    QPixmap m_picture;
    Felt m_felt = Felt::Green;
};

/// The table's wooden edge.
void paintWood(QPainter& painter, const QRect& area);

} // namespace estaminet::ui
