#pragma once

#include "core/arena/entrant.h"
#include "core/arena/report.h"
#include "core/base/parallel.h"
#include "core/game/game_number.h"

#include <mutex>
#include <stdexcept>

namespace estaminet::arena {

/// Two players on duplicate deals: each pair plays the same packs twice, with the sides swapped.
template <GameRules Rules>
struct Match {
    std::array<Entrant<Rules>, 2> players;
    RuleValues rules;
    Seed seed{};
    int pairs = 0;
    int threads = 1; ///< The result does not depend on it.
    /// With it, half a pair is one round. Without, it is a whole game, worth 1 to the winner and 0 otherwise.
    RoundValue roundValue;
    /// Optional: a clock to time the moves by. Each thread compares only its own readings.
    std::function<Duration()> clock;
    /// Optional: hears the report after each pair, from any thread but never from two at once.
    std::function<void(const Report&)> onProgress;
};

namespace detail {

/// One thread's two players.
template <GameRules Rules>
class Bench {
public:
    explicit Bench(const Match<Rules>& match)
        : m_match(match), m_players{match.players[0].make(), match.players[1].make()}
    {
    }

    Report playPair(std::size_t pair)
    {
        m_report = {};
        const GameNumber number(static_cast<std::uint64_t>(derive(m_match.seed, pair)));
        double sum = 0;
        for (const Side firstPlayer : bothSides)
            sum += playHalf(number, firstPlayer);
        m_report.result.add(sum / 2);
        return m_report;
    }

private:
    using State = typename Rules::State;

    int playHalf(GameNumber number, Side firstPlayer)
    {
        State state = Rules::start(m_match.rules, number.firstDealer(Rules::seatCount), std::nullopt).value();
        const Score before = state.table().score;
        for (int round = 0; !state.table().winner(); ++round) {
            if (state.deal(number.pack(round)))
                throw std::logic_error("a deal was refused between rounds");
            for (int action = 0; state.table().turn(); ++action)
                move(state, firstPlayer, number.thinkingSeed(round, action));
            if (m_match.roundValue)
                return m_match.roundValue(before, state.table().score, firstPlayer);
        }
        return state.table().winner() == firstPlayer ? 1 : 0;
    }

    void move(State& state, Side firstPlayer, Seed seed)
    {
        const auto view = state.viewFor(*state.table().turn());
        const int player = sideOf(view.seat) == firstPlayer ? 0 : 1;
        const Duration start = now();
        const auto action = m_players[player]->choose(view, seed, {});
        const Duration spent = now() - start;
        if (view.legalActions().size() > 1)
            m_report.thinking[player].add({1, spent, spent});
        if (view.check(action) || state.apply(action))
            throw std::logic_error(m_match.players[player].name + " chose the illegal " +
                                   Rules::spell(action));
    }

    Duration now() const { return m_match.clock ? m_match.clock() : Duration{}; }

    const Match<Rules>& m_match;
    std::array<std::unique_ptr<PlayerOf<Rules>>, 2> m_players;
    Report m_report;
};

} // namespace detail

/// Plays the whole match. A player that breaks the rules ends it with std::logic_error.
template <GameRules Rules>
Report play(const Match<Rules>& match)
{
    Report report;
    std::mutex reportMutex;
    const auto makeBench = [&] { return detail::Bench<Rules>(match); };
    inParallel(match.pairs, match.threads, makeBench, [&](detail::Bench<Rules>& bench, std::size_t pair) {
        const Report played = bench.playPair(pair);
        const std::scoped_lock lock(reportMutex);
        report.result.add(played.result.mean());
        report.thinking[0].add(played.thinking[0]);
        report.thinking[1].add(played.thinking[1]);
        if (match.onProgress)
            match.onProgress(report);
    });
    return report;
}

} // namespace estaminet::arena
