#pragma once

#include "ui/widgets/keyboard_use.h"
#include "ui/widgets/keys.h"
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
        if (isEnterOrSpace(*event) && m_guard.isRepeat(*event))
            return;
        if (isEnter(*event))
            click();
        else
            QAbstractButton::keyPressEvent(event);
    }

private:
    const PressGuard& m_guard = PressGuard::instance();
};

} // namespace estaminet::ui
