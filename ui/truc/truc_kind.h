#pragma once

#include "ui/game_kind.h"

namespace estaminet::ui {

struct TrucKind {
    static GameKind make();

    Q_DECLARE_TR_FUNCTIONS(TrucKind)
};

} // namespace estaminet::ui
