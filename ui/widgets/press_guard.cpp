#include "ui/widgets/press_guard.h"

#include "ui/widgets/keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPointer>
#include <QWidget>

namespace estaminet::ui {
namespace {

constexpr const char* protectedProperty = "protectedFromRepeats";
/// Somebody who goes on clicking after a triple click means it.
constexpr int longestMultipleClick = 3;

} // namespace

PressGuard& PressGuard::instance()
{
    static QPointer<PressGuard> guard;
    if (!guard)
        guard = new PressGuard;
    return *guard;
}

PressGuard::PressGuard() : QObject(QCoreApplication::instance())
{
    parent()->installEventFilter(this);
}

void PressGuard::protect(QWidget& widget)
{
    instance();
    widget.setProperty(protectedProperty, true);
}

bool PressGuard::isRepeat(const QKeyEvent& press) const
{
    // Under load, X11's repeats can arrive unmarked, as a release and a press with one timestamp. Keys that
    // have been through a screen reader have no timestamp at all.
    return press.isAutoRepeat() || (m_release.scanCode != 0 && press.nativeScanCode() == m_release.scanCode &&
                                    press.timestamp() != 0 && press.timestamp() == m_release.time);
}

bool PressGuard::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::KeyRelease) {
        const auto* const release = static_cast<QKeyEvent*>(event);
        m_release = {release->nativeScanCode(), release->timestamp()};
    } else if (type == QEvent::MouseButtonRelease) {
        m_click.isDown = false;
    } else if (type == QEvent::MouseButtonPress && watched->isWindowType()) {
        noteClick(*static_cast<QMouseEvent*>(event)); // A window hears each press once, and first.
    }
    return stops(*event) && watched->property(protectedProperty).toBool();
}

void PressGuard::noteClick(const QMouseEvent& press)
{
    const bool continues =
        m_click.count < longestMultipleClick &&
        press.timestamp() - m_click.time < static_cast<quint64>(QApplication::doubleClickInterval()) &&
        (press.globalPosition() - m_click.point).manhattanLength() <= QApplication::startDragDistance();
    m_click = {press.globalPosition(), press.timestamp(), continues ? m_click.count + 1 : 1, true};
}

bool PressGuard::stops(const QEvent& event) const
{
    switch (event.type()) {
    case QEvent::KeyPress: {
        const auto& press = static_cast<const QKeyEvent&>(event);
        return isEnterOrSpace(press) && isRepeat(press);
    }
    case QEvent::MouseButtonPress: return m_click.isDown && m_click.count > 1;
    case QEvent::MouseButtonDblClick: return !m_click.isDown || m_click.count > 1;
    default: return false;
    }
}

} // namespace estaminet::ui
