#pragma once

#include "ui/game_kind.h"

namespace estaminet::ui {

struct TroevenKind {
    static GameKind make();

    Q_DECLARE_TR_FUNCTIONS(TroevenKind)
};

} // namespace estaminet::ui
