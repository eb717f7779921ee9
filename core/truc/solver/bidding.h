#pragma once

#include "core/truc/solver/standing.h"

namespace estaminet::truc::solver {

/// What a player decides. An answer's actions are to give up and to accept; a card's are its places in the
/// hand; asking has silence first and then the requests on offer.
enum class Step : std::uint8_t { Ask, Answer, Card };

/// Names a decision within the first trick, or within what follows one first trick.
enum class Spot : std::uint16_t {};

/// The requests of a round so far, leaving out those that cannot gain.
class Bidding {
public:
    explicit Bidding(Standing standing) : m_standing(standing) {}

    Standing standing() const { return m_standing; }
    int stake() const { return m_stake; }
    bool isAllIn() const { return m_standing.isAllIn(m_stake); }
    Spot spot(Step step) const { return static_cast<Spot>(m_history * 3 + static_cast<int>(step)); }

    /// Nothing if the stake wins the asker the game already, and no remainder if a raise does as much.
    std::span<const Request> onOffer(Seat asker) const
    {
        static constexpr std::array both{Request::Raise, Request::Remainder};
        if (m_stake >= m_standing.needs(asker))
            return {};
        return std::span(both).first(m_standing.isAllIn(raised()) ? 1 : 2);
    }

    /// The request on offer that stands for one that was made.
    Request asOffered(Request request) const
    {
        return m_standing.isAllIn(raised()) ? Request::Raise : request;
    }

    /// The bidding once the turn to ask before a card has passed, in silence or with a request accepted.
    Bidding after(std::optional<Request> request) const
    {
        Bidding next = *this;
        next.m_history *= 3;
        if (request) {
            const bool raise = asOffered(*request) == Request::Raise;
            next.m_history += raise ? 1 : 2;
            next.m_stake = raise ? raised() : winningScore;
        }
        return next;
    }

private:
    int raised() const { return nextRung(m_standing.ladder, m_stake); }

    Standing m_standing;
    int m_stake = 1;
    int m_history = 1; ///< A digit in base 3 for each turn to ask, after a leading 1.
};

} // namespace estaminet::truc::solver
