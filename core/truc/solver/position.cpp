#include "core/truc/solver/position.h"

#include <utility>

namespace estaminet::truc::solver {

Position::Position(const Table& table) : bidding(Standing::of(table))
{
    int stake = 1; // The table's, which requests that were passed over can lift above the bidding's.
    for (const auto& [seat, action] : table.moves) {
        if (const auto* request = std::get_if<Request>(&action); request && *request != Request::Redeal) {
            if (!table.winsGame(seat, stake))
                asked = bidding.asOffered(*request);
            stake = *request == Request::Raise ? nextRung(table.rules.ladder, stake) : winningScore;
        } else if (const auto* card = std::get_if<Card>(&action)) {
            if (play.tricks.empty())
                first.asked[play.turn()] = asked;
            bidding = bidding.after(std::exchange(asked, std::nullopt));
            play = play.after(*card);
        }
    }
    if (!play.tricks.empty())
        first.trick = play.tricks.front();
}

} // namespace estaminet::truc::solver
