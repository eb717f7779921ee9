#pragma once

#include "core/troeven/coach/coach.h"

#include <QString>

namespace estaminet::cli {

/// A sentence on what makes one move worse than another. It is empty if nothing simple does.
QString whyWorse(troeven::Coach& coach, const troeven::View& view, const troeven::Action& worse,
                 const troeven::Action& better);

} // namespace estaminet::cli
