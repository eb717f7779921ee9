#pragma once

#include "core/base/bounded_list.h"
#include "core/cards/card.h"
#include "core/cards/seat.h"

#include <optional>

namespace estaminet::truc {

inline constexpr int seatCount = 2;
inline constexpr int handSize = 3;

constexpr Seat opponentOf(Seat seat)
{
    return seatAt(1 - indexOf(seat));
}

inline constexpr std::array weakestFirst{Rank::Nine, Rank::Ten, Rank::Jack,  Rank::Queen,
                                         Rank::King, Rank::Ace, Rank::Eight, Rank::Seven};

/// The rank's place in `weakestFirst`: 0 for a nine, 7 for a seven.
constexpr int strength(Rank rank)
{
    constexpr std::array<int, ranksInSuit> byRank{7, 6, 0, 1, 2, 3, 4, 5};
    return byRank[static_cast<int>(rank)];
}

/// A trick to which both have played.
struct Trick {
    Seat leader{};
    Card lead;
    Card reply;

    /// Nobody takes a spoiled trick.
    constexpr std::optional<Seat> winner() const
    {
        if (lead.rank() == reply.rank())
            return std::nullopt;
        return strength(lead.rank()) > strength(reply.rank()) ? leader : opponentOf(leader);
    }
    constexpr Card cardOf(Seat seat) const { return seat == leader ? lead : reply; }

    friend bool operator==(const Trick&, const Trick&) = default;
};

using Tricks = BoundedList<Trick, handSize>;

/// Who has won a round with these tricks. Nobody has if it is still open, or after three spoiled tricks.
constexpr std::optional<Seat> roundWinner(const Tricks& tricks)
{
    std::optional<Seat> firstTaker;
    int lead = 0; // How many more tricks the first taker has than the other.
    for (const Trick& trick : tricks) {
        if (const auto winner = trick.winner()) {
            firstTaker = firstTaker.value_or(*winner);
            lead += winner == firstTaker ? 1 : -1;
        }
    }
    if (!firstTaker || tricks.size() < 2 || (lead == 0 && !tricks.full()))
        return std::nullopt;
    return lead >= 0 ? *firstTaker : opponentOf(*firstTaker);
}

} // namespace estaminet::truc
