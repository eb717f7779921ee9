#pragma once

#include "ui/kind/game_training.h"

#include <QCoreApplication>

namespace estaminet::ui {

class TroevenTraining {
    Q_DECLARE_TR_FUNCTIONS(TroevenTraining)

public:
    static GameTraining make();

private:
    static TrainingWords words();
};

} // namespace estaminet::ui
