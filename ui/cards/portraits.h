#pragma once

#include "core/game/level.h"
#include "ui/cards/svg_art.h"

#include <QImage>

#include <map>

namespace estaminet::ui {

enum class Mood { Calm, Glad, Sour, Startled };

/// The face of the regular who plays at a level.
struct Portrait {
    Level level{};
    Mood mood = Mood::Calm;
    int copy = 0; ///< Tells seats of one level apart.

    friend auto operator<=>(const Portrait&, const Portrait&) = default;
};

/// Draws portraits as round medallions.
class Portraits {
public:
    Portraits();

    void draw(QPainter& painter, const Portrait& portrait, const QRectF& square, const QColor& rim) const;
    void dropPictures() { m_pictures.clear(); }

private:
    QImage render(const Portrait& portrait, int side) const;

    SvgArt m_art;
    mutable std::map<Portrait, QImage> m_pictures; ///< Each at the size that was last drawn.
};

} // namespace estaminet::ui
