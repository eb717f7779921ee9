#pragma once

#include "core/truc/solver/hand.h"
#include "core/truc/solver/policy.h"
#include "core/truc/solver/standing.h"

// The exact best response to a policy. It shares no tree with the solver: it tries every legal action, and
// knows the policy only by asking it about views. The policy must treat all suits alike.
// A round is worth `chances` at the score it leads to, and an agreed redeal is worth a fresh round.
namespace estaminet::truc::solver {

/// The hero's chance to win the game from a fresh deal. The table must have no moves yet.
double bestResponse(const Table& table, Seat hero, const PolicyFunction& opponent, const Chances& chances);

/// How much more than the policy itself a best response wins, averaged over the two seats.
double bestResponseGain(Standing standing, const PolicyFunction& policy, const Chances& chances);

struct Prospect {
    Action action;
    double chance = 0; ///< To win the game.
};

/// Where a move leads with the best play after it.
struct Line {
    Action action{};
    double chance = 0; ///< To win the game.
    // A line whose chance is known without a search adds its face-up result to the first of these, and no
    // more.
    double takesRound = 0; ///< On the cards, or by the opponent's giving up.
    double byBluff = 0;    ///< The part of `takesRound` in which the opponent gives up with the better cards.
    double points = 0;     ///< That the seat scores, on average.
};

/// The chance to win the game of the seat that holds `hand` at `table`, if it is known without a search.
using KnownChance = std::function<std::optional<double>(const Table& table, Hand hand)>;

/// What each legal action is worth to the seat on turn, if it plays its best afterwards. The opponent's hand
/// is inferred from its moves; one that the policy never makes counts as a slip that any hand might make.
std::vector<Line> linesOf(const View& view, const PolicyFunction& opponent, const Chances& chances,
                          const KnownChance& known = {});

/// What the opponent's moves and the cards seen tell of its hand.
struct Inference {
    std::vector<std::pair<Hand, double>> hands; ///< Those that it may still hold, with their probabilities.
    bool hasSlipped = false;                    ///< It has made a move that the policy hardly ever makes.
};

/// The inference that `linesOf` rests on.
Inference infer(const View& view, const PolicyFunction& opponent);

} // namespace estaminet::truc::solver
