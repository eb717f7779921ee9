#pragma once

namespace estaminet::ui {

enum class Felt { Green, Blue, Wine, Slate };

} // namespace estaminet::ui
