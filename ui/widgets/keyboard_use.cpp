#include "ui/widgets/keyboard_use.h"

#include <QCoreApplication>
#include <QPointer>

namespace estaminet::ui {

KeyboardUse& KeyboardUse::instance()
{
    static QPointer<KeyboardUse> use;
    if (!use)
        use = new KeyboardUse;
    return *use;
}

KeyboardUse::KeyboardUse() : QObject(QCoreApplication::instance())
{
    parent()->installEventFilter(this);
}

bool KeyboardUse::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::Shortcut;
    if ((isKey || event->type() == QEvent::MouseButtonPress) && std::exchange(m_active, isKey) != isKey)
        emit changed();
    return false;
}

} // namespace estaminet::ui
