#pragma once

#include <QObject>
#include <QPointF>

class QKeyEvent;
class QMouseEvent;

namespace estaminet::ui {

/// Tells a new press from the rest of an old one: a key that is held, or the second and third click of a
/// double or triple click. It watches the whole program, since the rest often lands on another widget.
class PressGuard : public QObject {
public:
    static PressGuard& instance();

    /// From now on a held Enter or Space, and the rest of a multiple click, do not reach the widget.
    static void protect(QWidget& widget);

    /// Whether a key press comes from a key that is held down.
    bool isRepeat(const QKeyEvent& press) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct KeyRelease {
        quint32 scanCode = 0;
        quint64 time = 0;
    };
    struct Click {
        QPointF point;
        quint64 time = 0;
        int count = 0; ///< 2 for the second of a double click.
        bool isDown = false;
    };

    PressGuard();
    void noteClick(const QMouseEvent& press);
    bool stops(const QEvent& event) const;

    KeyRelease m_release;
    Click m_click;
};

} // namespace estaminet::ui
