#pragma once

#include "core/coach/analysis.h"
#include "core/truc/solver/card_play.h"
#include "core/truc/solver/hand.h"
#include "core/truc/view.h"

#include <stop_token>

namespace estaminet::truc {

/// Ranks that the opponent may still hold.
struct LikelyHand {
    Hand hand;
    double probability = 0;
    Fate fate = Fate::Void; ///< The seat's own, if the cards were played out face up against this hand.
};

/// Where one move leads, by the cards alone and by the opponent's answer.
struct Forecast {
    Action action;
    double winsOnCards = 0; ///< The chance to take the round if it is played out. A void round counts half.
    /// For a request: how often it is accepted, and `winsOnCards` against the hands that do.
    double accepted = 0;
    double winsIfAccepted = 0;
};

/// What the betting tells the seat on turn.
struct Detail {
    /// Every hand that the cards seen allow, strongest first, weighed by how a master would have played it.
    std::vector<LikelyHand> range;
    std::array<double, ranksInSuit> holds{}; ///< By strength: the chance that he holds such a card.
    /// He has made a move that a master hardly ever makes, so the range is a guess.
    bool isGuess = false;
    double chanceAgainstRange = 0; ///< To take the round if it is played out. A void round counts half.

    // These two are set when a raise or a remainder waits for its answer.
    /// How often it comes from a hand that loses to most of the hands that the seat could have.
    std::optional<double> bluff;
    /// The `chanceAgainstRange` at which accepting is as good as giving up, if nobody raises again.
    std::optional<double> chanceNeeded;

    std::vector<Forecast> forecasts; ///< One for each legal action.

    const Forecast& of(const Action& action) const
    {
        return *std::ranges::find(forecasts, action, &Forecast::action);
    }
};

using Analysis = coach::Analysis<Action, Detail>;

class Master;

/// The view's seat must be on turn. The result is meaningless after a stop.
Detail detailOf(const View& view, Master& master, const std::stop_token& stop);

/// Whether the action is a fold, or turns down a raise or a remainder.
bool givesUp(const Table& table, const Action& action);

} // namespace estaminet::truc
