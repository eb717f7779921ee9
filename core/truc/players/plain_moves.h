#pragma once

#include "core/cards/random.h"
#include "core/truc/solver/policy.h"
#include "core/truc/view.h"

// What every level does alike.
namespace estaminet::truc {

inline bool asksForMore(const Action& action)
{
    return action == Action(Request::Raise) || action == Action(Request::Remainder);
}

/// The cheapest way to turn down a raise or a remainder: a fold where a refusal would forfeit the game.
Action givingUp(const View& view);

/// Whether turning down the open raise or remainder hands the opponent the game.
bool givingUpLosesGame(const View& view);

/// The answer to a raise or a remainder, if the score or the cards leave no doubt.
std::optional<Action> evidentAnswer(const View& view);

/// Whether the seat may ask for a higher stake, and winning that would be worth more than the present one.
bool higherStakeCanGain(const View& view);

/// The cards that beat a rank.
CardSet above(CardSet cards, Rank rank);

Card lowestCard(CardSet cards);

/// Leads the highest card, and takes or spoils a trick as cheaply as it can. After the first trick no other
/// card does better against any hand, stakes aside.
Card plainCard(const View& view);
Card plainCard(CardSet hand, std::optional<Card> lead);

/// How far the seat has come to doubt its opponent's requests, from 0 to 1. It grows while the opponent asks
/// in more rounds than honest cards would allow.
double suspicion(const View& view);

/// The policy with these probabilities. It joins those of one action, and leaves out those that are zero.
Policy mixOf(std::initializer_list<Weighted> choices);
/// Accepts the open raise or remainder at this rate, and gives up otherwise.
Policy acceptingAt(double rate, const View& view);

/// The draw differs from view to view, so one seed may serve a whole game.
Action drawnFrom(const Policy& policy, const View& view, Seed seed);

} // namespace estaminet::truc
