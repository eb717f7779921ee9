#include "core/truc/risk.h"

#include "core/base/match.h"

namespace estaminet::truc {

Risk riskOf(const Action& action, Seat seat, const Table& table)
{
    const auto losesGame = [&](int points) { return table.winsGame(opponentOf(seat), points); };
    const auto ofPlayingFor = [&](Request request) {
        const bool raisesToGame =
            request == Request::Raise && losesGame(table.stakeIfAccepted(request)) && !losesGame(table.stake);
        return raisesToGame || request == Request::Remainder ? Risk::StakesGame : Risk::Round;
    };
    const auto ofPaying = [&](int points) { return losesGame(points) ? Risk::LosesGame : Risk::Round; };
    return match(
        action, [](Card) { return Risk::Round; }, ofPlayingFor, [&](Fold) { return ofPaying(table.stake); },
        [&](Answer answer) {
            if (answer == Answer::Accept || table.request == Request::Redeal)
                return ofPlayingFor(*table.request);
            return ofPaying(table.pointsIfRefused(*table.request));
        });
}

} // namespace estaminet::truc
