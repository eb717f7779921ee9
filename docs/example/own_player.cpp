// Seats a Troeven player of our own, with a copy of itself as partner, against two novices.

#include "core/game/game_number.h"
#include "core/troeven/troeven.h"

#include <iostream>

using namespace estaminet;

namespace {

/// Calls the suit of its best card, and always plays its highest.
class Spendthrift : public troeven::Player {
public:
    troeven::Action choose(const troeven::View& view, Seed /*seed*/, const std::stop_token& /*stop*/) override
    {
        if (!view.table.trumps)
            return troeven::NameTrumps{std::ranges::max(view.hand, {}, &Card::rank).suit()};
        return std::ranges::max(view.legalCards(), {}, &Card::rank);
    }
};

} // namespace

int main()
{
    const PerSide<std::unique_ptr<troeven::Player>> players{std::make_unique<Spendthrift>(),
                                                            troeven::Rules::makePlayer(Level::Novice)};
    const GameNumber number(2026);
    troeven::State state({}, number.firstDealer(troeven::seatCount));
    // A deal is refused once the game is over.
    for (int round = 0; !state.deal(number.pack(round)); ++round) {
        for (int action = 0; state.table().turn(); ++action) {
            const Seat seat = *state.table().turn();
            if (state.apply(players[sideOf(seat)]->choose(state.viewFor(seat),
                                                          number.thinkingSeed(round, action), {})))
                return EXIT_FAILURE;
        }
    }
    const Score score = state.table().score;
    std::cout << "We have " << score[Side::Even] << " to go, and the novices " << score[Side::Odd] << ".\n";
}
