#pragma once

class QWidget;

namespace estaminet::app {

/// Makes a logout, and the signals that ask a program to end, close the window as Quit does.
void closeOnRequest(QWidget& window);

} // namespace estaminet::app
