#pragma once

#include "core/truc/solver/regret_table.h"

namespace estaminet::truc::solver {
using Decision = RegretTable;
using Choice = ChoiceNode;
} // namespace estaminet::truc::solver
