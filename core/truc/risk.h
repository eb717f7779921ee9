#pragma once

#include "core/truc/table.h"

namespace estaminet::truc {

enum class Risk {
    Round,      ///< No more than is at stake already, or too little to end the game.
    StakesGame, ///< A remainder, or a raise that newly lets the opponent win the game with this round.
    LosesGame   ///< The opponent wins the game at once.
};

/// What a seat puts at risk with a legal action.
Risk riskOf(const Action& action, Seat seat, const Table& table);

} // namespace estaminet::truc
