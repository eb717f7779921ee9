#pragma once

#include "core/truc/coach/coach.h"

#include <QString>

namespace estaminet::cli {

/// A sentence on what makes one move worse than another. It is empty if nothing simple does.
QString whyWorse(truc::Coach& coach, const truc::View& view, const truc::Action& worse,
                 const truc::Action& better);

} // namespace estaminet::cli
