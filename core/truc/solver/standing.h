#pragma once

#include "core/truc/table.h"

// In the solver the non-dealer always sits in seat 0.
namespace estaminet::truc::solver {

inline constexpr Seat nonDealerSeat{0};
inline constexpr Seat dealerSeat{1};
inline constexpr std::array bothSeats{nonDealerSeat, dealerSeat};

inline Seat solverSeat(const Table& table, Seat seat)
{
    return seat == table.dealer ? dealerSeat : nonDealerSeat;
}

/// All that best play in a round depends on: the ladder and the two scores.
struct Standing {
    static constexpr int count = 2 * winningScore * winningScore;

    Ladder ladder = Ladder::Standard;
    int nonDealer = 0;
    int dealer = 0;

    /// Where a round that is in play began.
    static Standing of(const Table& table)
    {
        return {table.rules.ladder, table.score[sideOf(table.nonDealer())],
                table.score[sideOf(table.dealer)]};
    }
    static Standing fromIndex(int index)
    {
        return {static_cast<Ladder>(index / winningScore / winningScore), index / winningScore % winningScore,
                index % winningScore};
    }
    int index() const
    {
        return (static_cast<int>(ladder) * winningScore + nonDealer) * winningScore + dealer;
    }

    int needs(Seat seat) const { return winningScore - (seat == dealerSeat ? dealer : nonDealer); }
    /// Whether a round at this stake decides the game, whoever wins it.
    bool isAllIn(int stake) const { return stake >= std::max(needs(nonDealerSeat), needs(dealerSeat)); }
    /// The same scores once the deal has passed.
    Standing swapped() const { return {ladder, dealer, nonDealer}; }

    friend auto operator<=>(const Standing&, const Standing&) = default;
};

/// The non-dealer's chance to win the game from each standing.
class Chances {
public:
    float& operator[](Standing standing) { return m_chances[standing.index()]; }
    float operator[](Standing standing) const { return m_chances[standing.index()]; }

    /// The chance of this round's non-dealer once the round has ended. A void round has no winner.
    float after(Standing standing, std::optional<Seat> winner, int points) const
    {
        if (winner && points >= standing.needs(*winner))
            return winner == nonDealerSeat ? 1 : 0;
        if (winner)
            (winner == nonDealerSeat ? standing.nonDealer : standing.dealer) += points;
        return 1 - (*this)[standing.swapped()];
    }
    /// The same for either seat at a real table.
    double after(const Table& table, Seat seat, std::optional<Seat> winner, int points) const
    {
        const auto solversWinner = winner ? std::optional(solverSeat(table, *winner)) : std::nullopt;
        const double nonDealers = after(Standing::of(table), solversWinner, points);
        return seat == table.dealer ? 1 - nonDealers : nonDealers;
    }

private:
    std::array<float, Standing::count> m_chances{};
};

/// A seat's chance to win, given the non-dealer's.
template <class Number>
Number chanceOf(Seat seat, Number nonDealersChance)
{
    return seat == nonDealerSeat ? nonDealersChance : 1 - nonDealersChance;
}

} // namespace estaminet::truc::solver
