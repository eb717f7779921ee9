#include "ui/table/input_gate.h"

#include <QApplication>
#include <QKeyEvent>

namespace estaminet::ui {

bool InputGate::eventFilter(QObject* /*watched*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::KeyPress: return stopsKey(*static_cast<QKeyEvent*>(event));
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: return stopsClick(*static_cast<QMouseEvent*>(event));
    default: return false;
    }
}

bool InputGate::stopsKey(const QKeyEvent& key)
{
    const bool isModifier = key.key() >= Qt::Key_Shift && key.key() <= Qt::Key_ScrollLock;
    if (isModifier || key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    const bool answers =
        key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter || key.key() == Qt::Key_Space;
    return finishesAnimation() || (answers && (key.isAutoRepeat() || !m_tooSoon.hasExpired()));
}

bool InputGate::stopsClick(const QMouseEvent& click)
{
    const bool isEcho =
        m_echoesLeft > 0 && !m_sameClick.hasExpired() &&
        (click.globalPosition() - m_clickPoint).manhattanLength() <= QApplication::startDragDistance();
    m_echoesLeft = isEcho ? m_echoesLeft - 1 : 0;
    m_sameClick.setRemainingTime(QApplication::doubleClickInterval());
    m_clickPoint = click.globalPosition();
    return isEcho || finishesAnimation() || !m_tooSoon.hasExpired();
}

bool InputGate::finishesAnimation()
{
    const bool busy = m_queue.isBusy();
    m_queue.finish();
    return busy;
}

} // namespace estaminet::ui
