#pragma once

#include "core/truc/solver/bidding.h"
#include "core/truc/solver/regret_table.h"
#include "core/truc/solver/stage.h"

#include <functional>
#include <map>

namespace estaminet::truc::solver {

/// Builds the tree of a round, or of what follows its first trick. Payoffs are chances to win the game.
/// Folding unasked is left out, as playing on and refusing everything is never worse.
class TreeBuilder {
public:
    /// May wrap the subtree that follows a first trick, if the stake can still change there.
    using EndgameHook = std::function<NodePtr(Stage&, const Bidding&, NodePtr)>;

    /// For a whole round.
    TreeBuilder(const Chances& chances, EndgameHook hook) : m_chances(chances), m_hook(std::move(hook)) {}
    /// For an endgame. A `prudent` seat never accepts with a hand that cannot win, not even to bluff later.
    TreeBuilder(const Chances& chances, std::optional<Seat> prudent) : m_chances(chances), m_prudent(prudent)
    {
    }

    /// The tree from a turn to ask and play. The stage must outlive it.
    NodePtr build(Stage& stage, const Bidding& bidding);

    /// The decisions built so far, but for those that lie below a hook.
    const std::map<Spot, RegretTable*>& decisions() const { return m_decisions; }

private:
    /// A player's turn to ask, with what it can lead to.
    struct Turn {
        Seat asker;
        BySeat<int> situations;
        std::function<NodePtr()> refused;
        std::function<NodePtr(const Bidding&)> playOn;
        std::vector<int> mustGiveUp; ///< Situations of the one who answers.
    };

    NodePtr ask(const Turn& turn, const Bidding& bidding);
    NodePtr playCard(Stage& stage, const Bidding& bidding);
    NodePtr lastTrick(Stage& stage, const Bidding& bidding);
    NodePtr wonBy(Seat winner, Stage& stage, const Bidding& bidding) const;
    NodePtr showdown(Stage& stage, const Bidding& bidding) const;
    float payoff(Seat hero, std::optional<Seat> winner, const Bidding& bidding) const;
    template <class DecidingNode>
    NodePtr noted(Spot spot, std::unique_ptr<DecidingNode> node);

    const Chances& m_chances;
    EndgameHook m_hook;
    std::optional<Seat> m_prudent;
    std::map<Spot, RegretTable*> m_decisions;
};

} // namespace estaminet::truc::solver
