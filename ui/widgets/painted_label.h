#pragma once

#include <QLabel>

#include <functional>

namespace estaminet::ui {

/// Something painted that screen readers hear as a line of text.
class PaintedLabel : public QLabel {
    Q_OBJECT

public:
    using Drawing = std::function<void(QPainter&, const QRectF&)>;

    explicit PaintedLabel(QWidget* parent);

    /// Without a drawing the label is there for screen readers alone.
    void present(const QString& words, const QRectF& box, Drawing drawing = {});
    /// Hides it from screen readers too.
    void withdraw()
    {
        hide();
        setAccessibleName({});
    }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Drawing m_drawing;
};

} // namespace estaminet::ui
