#pragma once

#include <QAbstractButton>
#include <QKeyEvent>

namespace estaminet::ui {

/// A button that Enter presses as well as Space. A key that is only being held down does not.
class EnterButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit EnterButton(QWidget* parent) : QAbstractButton(parent)
    {
        setFocusPolicy(Qt::StrongFocus);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
            QAbstractButton::keyPressEvent(event);
        else if (!event->isAutoRepeat())
            click();
    }
};

} // namespace estaminet::ui
