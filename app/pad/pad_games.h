#pragma once

#include "core/evening/evening.h"
#include "ui/games.h"
#include "ui/pad/pad_parts.h"

#include <algorithm>

namespace estaminet::app {

inline const ui::GameKind& kindOf(const evening::Evening& evening)
{
    const std::vector<const ui::GameKind*> kinds = ui::kindsWith(&ui::GameKind::pad);
    return **std::ranges::find(kinds, evening.scoring,
                               [](const ui::GameKind* kind) { return &kind->pad->scoring; });
}

} // namespace estaminet::app
