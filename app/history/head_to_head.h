#pragma once

#include "app/history/history_scan.h"

namespace estaminet::app {

/// The finished games that the people on each side have won against each other, wherever they sat. Nothing
/// unless there are people on both sides.
std::optional<Score> headToHead(const Summaries& games, const ui::GameKind& kind, const ui::Seating& seats);

} // namespace estaminet::app
