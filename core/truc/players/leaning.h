#pragma once

#include "core/truc/players/habits.h"
#include "core/truc/solver/position.h"
#include "core/truc/view.h"

namespace estaminet::truc {

/// An opponent with these habits as the solver needs it, from the end of the first trick of a view's round.
/// It uses nothing of the view's own cards. The habits and the lines must outlive it.
solver::Leaning leaningOn(const Habits& habits, const View& view, CardLine& start);

} // namespace estaminet::truc
