#include "ui/widgets/keys.h"

#include <QKeyEvent>

namespace estaminet::ui {

bool isEnter(const QKeyEvent& press)
{
    return press.key() == Qt::Key_Return || press.key() == Qt::Key_Enter;
}

bool isEnterOrSpace(const QKeyEvent& press)
{
    return isEnter(press) || press.key() == Qt::Key_Space;
}

std::optional<int> digitOf(const QKeyEvent& press)
{
#ifdef Q_OS_WIN
    constexpr int scanCodeOfOne = 2;
#else
    constexpr int scanCodeOfOne = 10; // On X11 and Wayland.
#endif
    if (press.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return std::nullopt;
    if (press.text().size() == 1 && press.text().front().isDigit())
        return press.text().front().digitValue();
    const int digit = static_cast<int>(press.nativeScanCode()) - scanCodeOfOne + 1;
    if (press.modifiers() == Qt::NoModifier && !press.text().isEmpty() && digit >= 1 && digit <= 9)
        return digit;
    return std::nullopt;
}

} // namespace estaminet::ui
