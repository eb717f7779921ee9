#pragma once

#include <optional>

class QKeyEvent;

namespace estaminet::ui {

bool isEnter(const QKeyEvent& press);
/// Either presses a button.
bool isEnterOrSpace(const QKeyEvent& press);

/// The digit that a key types, or else the one from 1 to 9 that is printed on it in the number row. On French
/// and Belgian keyboards that row types digits only with Shift.
std::optional<int> digitOf(const QKeyEvent& press);

} // namespace estaminet::ui
