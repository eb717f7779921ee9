#pragma once

#include "ui/cards/theme.h"
#include "ui/widgets/enter_button.h"

namespace estaminet::app {

/// A player to choose, or a seat to fill: a face with a name and a word more.
class PortraitButton : public ui::EnterButton {
    Q_OBJECT

public:
    PortraitButton(const ui::Theme& theme, QWidget* parent);

    /// A person has no portrait. In a wide button the words stand beside the face, and otherwise under it.
    void present(std::optional<ui::Portrait> portrait, const QString& name, const QString& detail);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void drawFace(QPainter& painter, const QRectF& square) const;

    const ui::Theme& m_theme;
    std::optional<ui::Portrait> m_portrait;
    QString m_name;
    QString m_detail;
};

} // namespace estaminet::app
