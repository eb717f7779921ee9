#pragma once

#include "core/game/self_play.h"
#include "ui/kind/game_training.h"

namespace estaminet::ui {

/// Adds to a game's own choices all that follows from its rules.
template <training::TrainedRules Rules>
GameTraining trainingFor(GameTraining own)
{
    own.scale = ratingScaleOf(Rules{});
    own.performance = training::performanceBy<Rules>;
    own.playedByComputers = playedByComputers<Rules>;
    return own;
}

} // namespace estaminet::ui
