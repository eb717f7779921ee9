#pragma once

#include "core/truc/solver/regret_table.h"

// Kuhn poker from the solver's own nodes: three cards, an ante of 1 and one bet of 1.
namespace estaminet::truc::solver::kuhn {

enum KuhnCard : std::uint8_t { Jack, Queen, King };
inline constexpr int cardCount = 3;
/// A fourth card that is never dealt fills the quad.
inline constexpr int situations = Quad::width;
inline std::vector<float> range()
{
    return {1, 1, 1, 0};
}
inline constexpr double deals = 6;

/// The pot goes to the given seat, or else to the higher card.
class Pot final : public Node {
public:
    Pot(float stake, std::optional<Seat> taker) : m_stake(stake), m_taker(taker) {}

    void addValues(const Pass& pass, Reach reach, Values values) override
    {
        for (int own = 0; own < cardCount; ++own) {
            for (int other = 0; other < cardCount; ++other) {
                const bool wins = m_taker ? m_taker == pass.hero : own > other;
                values[own] += own == other ? 0 : reach[other] * (wins ? m_stake : -m_stake);
            }
        }
    }

private:
    float m_stake;
    std::optional<Seat> m_taker;
};

struct Game {
    Game()
    {
        const Seat first{0};
        const Seat second{1};
        const auto pot = [](float stake, std::optional<Seat> taker) {
            return std::make_unique<Pot>(stake, taker);
        };
        const auto foldOrCall = [&](Seat seat) {
            return eitherOf(seat, situations, pot(1, opponentOf(seat)), pot(2, {}));
        };
        auto afterCheck = eitherOf(second, situations, pot(1, {}), foldOrCall(first));
        auto afterBet = foldOrCall(second);
        secondBets = &afterCheck->decision();
        secondCalls = &afterBet->decision();
        root = eitherOf(first, situations, std::move(afterCheck), std::move(afterBet));
    }

    NodePtr root;
    const RegretTable* secondBets;
    const RegretTable* secondCalls;
};

/// How often the second action is taken with a card.
inline double rate(const RegretTable& decision, KuhnCard card)
{
    const RegretTable::Weights weights = decision.average(card);
    return weights[1] / (weights[0] + weights[1]);
}

} // namespace estaminet::truc::solver::kuhn
