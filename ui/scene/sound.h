#pragma once

namespace estaminet::ui {

/// Each goes with something that shows, and tells nothing more.
enum class Sound { Shuffle, Deal, Card, Gather, Pen, Knock, YourTurn, Won, Lost };

} // namespace estaminet::ui
