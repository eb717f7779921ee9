#pragma once

#include "core/truc/solver/layout.h"
#include "core/truc/solver/node.h"

namespace estaminet::truc::solver {

/// A number for each pair of hands in each lane. Each hero has a copy that begins with the opponent's hand.
struct HandMatrix {
    int lanes = 1;
    BySeat<std::vector<float>> entries;
};

/// Carries a situation over the play of a card.
struct Link {
    std::uint16_t from; ///< For the card's player this counts the situations of the earlier actions too.
    std::uint16_t to;
    float copies; ///< How many cards of that rank were still unplayed.
};

/// A moment in the card play, with its lanes. It holds all that depends on the cards and not on the stakes,
/// so every bidding shares it; each part is worked out when first asked for.
///
/// Cards count as drawn in the order they are played: each multiplies the weight of a line by the copies of
/// its rank that are left. That is exact once each starting hand is weighted by `wholeRange`.
class Stage {
public:
    struct Branch {
        BySeat<std::vector<Link>> links;
        std::unique_ptr<Stage> stage;
    };

    explicit Stage(std::vector<CardPlay> lanes) : m_lanes(std::move(lanes)) {}

    /// The first lane. All have the same turn, the same hand sizes and the same winner.
    const CardPlay& play() const { return m_lanes.front(); }
    int lanes() const { return static_cast<int>(m_lanes.size()); }
    int situations(Seat seat) const { return static_cast<int>(handsOf(seat).size()) * lanes(); }

    /// Where the next card can lead.
    const std::vector<Branch>& branches();
    /// The copies left of each strength, in each lane.
    const std::vector<float>& copies();
    /// The situations in which a seat cannot take the round, whatever the other holds.
    std::vector<int> unwinnable(Seat seat);
    /// The weight with which two hands meet.
    const HandMatrix& meetings();
    /// That weight times the hero's chance when the round is played out for the game.
    const HandMatrix& showdown(float nonDealersChanceIfVoid);

private:
    std::span<const Hand> handsOf(Seat seat) const { return Hand::all(play().cardsHeld(seat)); }
    void link(Branch& branch, int lane, int card, int laneAfter);
    template <class Payoffs>
    HandMatrix tabulate(Payoffs payoffs);

    std::vector<CardPlay> m_lanes;
    std::vector<Branch> m_branches;
    std::vector<float> m_copies;
    std::optional<HandMatrix> m_meetings;
    std::optional<HandMatrix> m_showdown;
};

/// The weight of each hand of three: the share of its six orders that differ.
std::vector<float> wholeRange();

/// The weight of all deals together.
inline constexpr double allDeals = 32.0 * 31 * 30 * 29 * 28 * 27 / (6 * 6);

} // namespace estaminet::truc::solver
