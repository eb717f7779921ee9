#pragma once

#include "core/troeven/players/policy/policy.h"
#include "core/troeven/players/world_dealer.h"

#include <vector>

namespace estaminet::troeven {

struct WeightedWorld {
    World world;
    double weight = 0;
};

/// Where one seat thinks the hidden cards lie, once trumps are named. A deal counts for as much as the
/// policy, holding those hands, would have made the call and played the cards that the others did.
/// One thread uses it at a time.
class Belief {
public:
    explicit Belief(const View& view);

    /// Never zero, however oddly the others played.
    double likelihood(const World& world) const;
    /// Imagines `dealt` deals and thins them to at most `kept`, dropping unlikely ones. Weights can be
    /// compared between calls.
    std::vector<WeightedWorld> imagine(int dealt, int kept, Random& random) const;

private:
    /// A card that another seat played, and the position that it was played in.
    struct Clue {
        Position position;
        Card card;
    };

    /// The likelihood of a hand that has been weighed before.
    struct Weighed {
        CardSet hand;
        float likelihood = 0; ///< 0 for none.
    };

    double likelihoodOf(Seat seat, CardSet hand) const;
    double chanceOf(const Clue& clue, CardSet hand) const;
    double chanceOfCall(CardSet callersHand, Suit trumps) const;

    const Policy& m_policy = Policy::fitted();
    Seat m_seat;
    WorldDealer m_dealer;
    Seat m_caller;
    Suit m_trumps;
    PerSeat<std::vector<Clue>, seatCount> m_latestFirst;
    /// Late in a round a seat can have few hands, and each is met many times.
    mutable PerSeat<std::vector<Weighed>, seatCount> m_weighed;
    std::array<double, holdingCount> m_oddsOfCall;
};

} // namespace estaminet::troeven
