#pragma once

#include "ui/kind/game_training.h"

#include <QCoreApplication>

namespace estaminet::ui {

class TrucTraining {
    Q_DECLARE_TR_FUNCTIONS(TrucTraining)

public:
    static GameTraining make();

private:
    static TrainingWords words();
};

} // namespace estaminet::ui
