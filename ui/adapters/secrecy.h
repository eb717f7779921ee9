#pragma once

#include "ui/adapters/game_adapter.h"
#include "ui/adapters/seat_names.h"

namespace estaminet::ui {

/// Whose cards may be shown or told of, in a game that may yet be taken up again. A person alone may not know
/// the others' cards of the round in play. Several people may know none until the game is over: a hand that
/// was thrown in would give a bluff away, and an undo could bring it back.
class Secrecy {
public:
    /// The adapter must hold the whole game.
    Secrecy(const GameAdapter& game, const SeatNames& names)
    {
        if (game.winner() || names.personCount() == 0)
            return;
        if (names.personCount() > 1) {
            m_firstSecretRound = 0;
        } else if (game.turn()) {
            m_firstSecretRound = endOf(game.record()).rounds;
            m_ownSeat = names.home();
        }
    }

    /// Whether all the hands of a round may be known.
    bool isOpen(int round) const { return !m_firstSecretRound || round < *m_firstSecretRound; }
    bool mayKnow(Seat seat, int round) const { return isOpen(round) || seat == m_ownSeat; }
    bool hidesAll() const { return !isOpen(0); }

private:
    std::optional<int> m_firstSecretRound;
    std::optional<Seat> m_ownSeat;
};

} // namespace estaminet::ui
