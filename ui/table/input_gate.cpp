#include "ui/table/input_gate.h"

#include "ui/widgets/keys.h"
#include "ui/widgets/press_guard.h"

#include <QKeyEvent>
#include <QWidget>

namespace estaminet::ui {

void InputGate::watch(QWidget& widget)
{
    PressGuard::protect(widget);
    widget.installEventFilter(this);
}

bool InputGate::eventFilter(QObject* /*watched*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::KeyPress: return stopsKey(*static_cast<QKeyEvent*>(event));
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: return stopsAnswer();
    default: return false;
    }
}

bool InputGate::stopsKey(const QKeyEvent& key)
{
    const bool isModifier = key.key() >= Qt::Key_Shift && key.key() <= Qt::Key_ScrollLock;
    if (isModifier || key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    return isEnterOrSpace(key) ? stopsAnswer() : finishesAnimation();
}

bool InputGate::finishesAnimation()
{
    const bool busy = m_queue.isBusy();
    m_queue.finish();
    return busy;
}

} // namespace estaminet::ui
