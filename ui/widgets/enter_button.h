#pragma once

#include "ui/widgets/keyboard_use.h"
#include "ui/widgets/press_guard.h"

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
        connect(&KeyboardUse::instance(), &KeyboardUse::changed, this, qOverload<>(&QWidget::update));
    }

    bool showsFocus() const { return hasFocus() && KeyboardUse::instance().isActive(); }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if ((isEnter || event->key() == Qt::Key_Space) && m_guard.isRepeat(*event))
            return;
        if (isEnter)
            click();
        else
            QAbstractButton::keyPressEvent(event);
    }

private:
    const PressGuard& m_guard = PressGuard::instance();
};

} // namespace estaminet::ui
