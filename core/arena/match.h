#pragma once

#include "core/arena/report.h"
#include "core/arena/seated_player.h"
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
    /// Optional: who sits opposite each player. Without a partner, a player takes every seat of its side.
    std::array<std::optional<Entrant<Rules>>, 2> partners{};
    /// How many of its latest games a player that learns remembers, besides the one in play.
    int gamesRemembered = 5;
};

/// A player that learns starts afresh after this many pairs, so that threads can share its match.
inline constexpr int pairsInSitting = 50;

namespace detail {

/// One thread's players.
template <GameRules Rules>
class Bench {
public:
    explicit Bench(const Match<Rules>& match) : m_match(match)
    {
        for (const int player : {0, 1}) {
            m_players[player].emplace(match.players[player]);
            if (match.partners[player])
                m_partners[player].emplace(*match.partners[player]);
        }
    }

    /// The two halves of a pair have memories of their own, so that nobody recalls the packs in play.
    void beginSitting()
    {
        for (const Side firstPlayer : bothSides) {
            m_seats[firstPlayer].clear();
            for (int seat = 0; seat < Rules::seatCount; ++seat) {
                const int player = sideOf(seatAt(seat)) == firstPlayer ? 0 : 1;
                auto& made = seat >= 2 && m_partners[player] ? m_partners[player] : m_players[player];
                m_seats[firstPlayer].emplace_back(*made, seatAt(seat));
            }
        }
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
        const Record start{
            std::string(Rules::name), m_match.rules, number.firstDealer(Rules::seatCount), {}, {}, {}};
        State state = Rules::start(start.rules, start.dealer, std::nullopt).value();
        const Score before = state.table().score;
        for (SeatedPlayer<Rules>& seat : m_seats[firstPlayer])
            seat.beginGame(start, m_match.gamesRemembered);
        for (int count = 0; !state.table().winner(); ++count) {
            RoundSoFar<Rules> round{
                state, number.pack(count), {}, state, derive(number.thinkingSeed(count, 0), 0)};
            if (round.now.deal(round.pack))
                throw std::logic_error("a deal was refused between rounds");
            for (int action = 0; round.now.table().turn(); ++action)
                move(round, firstPlayer, number.thinkingSeed(count, action));
            state = round.now;
            if (m_match.roundValue)
                return m_match.roundValue(before, state.table().score, firstPlayer);
            for (SeatedPlayer<Rules>& seat : m_seats[firstPlayer])
                seat.endRound(round);
        }
        return state.table().winner() == firstPlayer ? 1 : 0;
    }

    void move(RoundSoFar<Rules>& round, Side firstPlayer, Seed seed)
    {
        const Seat seat = *round.now.table().turn();
        const int player = sideOf(seat) == firstPlayer ? 0 : 1;
        const auto [action, spent] = m_seats[firstPlayer][indexOf(seat)].choose(round, seed, m_match.clock);
        const bool isPartner = indexOf(seat) >= 2 && m_partners[player];
        if (!isPartner && round.now.viewFor(seat).legalActions().size() > 1)
            m_report.thinking[player].add({1, spent, spent});
        if (round.now.apply(action))
            throw std::logic_error("the rules refused " + Rules::spell(action) + ", which the view allows");
        round.actions.push_back(action);
    }

    const Match<Rules>& m_match;
    std::array<std::optional<MadePlayer<Rules>>, 2> m_players;
    std::array<std::optional<MadePlayer<Rules>>, 2> m_partners;
    PerSide<std::vector<SeatedPlayer<Rules>>> m_seats; ///< By the first player's side, then by seat.
    Report m_report;
};

template <GameRules Rules>
bool somebodyLearns(const Match<Rules>& match)
{
    const auto learns = [](const std::optional<Entrant<Rules>>& entrant) {
        return entrant && entrant->make && memoryOf(*entrant->make()) != nullptr;
    };
    return std::ranges::any_of(match.players, learns) || std::ranges::any_of(match.partners, learns);
}

} // namespace detail

/// Plays the whole match. A player that breaks the rules ends it with PlayerFault, a std::logic_error.
template <GameRules Rules>
Report play(const Match<Rules>& match)
{
    Report report;
    std::mutex reportMutex;
    const auto count = [&](const Report& played) {
        const std::scoped_lock lock(reportMutex);
        report.result.add(played.result.mean());
        report.thinking[0].add(played.thinking[0]);
        report.thinking[1].add(played.thinking[1]);
        if (match.onProgress)
            match.onProgress(report);
    };
    const std::size_t pairs = match.pairs;
    const std::size_t length = detail::somebodyLearns(match) ? pairsInSitting : 1;
    std::atomic<bool> failed = false;
    const auto playSitting = [&](detail::Bench<Rules>& bench, std::size_t sitting) {
        try {
            bench.beginSitting();
            const std::size_t end = std::min(pairs, (sitting + 1) * length);
            for (std::size_t pair = sitting * length; pair < end && !failed; ++pair)
                count(bench.playPair(pair));
        } catch (...) {
            failed = true; // The other threads would play the match out before anybody heard of it.
            throw;
        }
    };
    inParallel((pairs + length - 1) / length, match.threads, [&] { return detail::Bench<Rules>(match); },
               playSitting);
    return report;
}

} // namespace estaminet::arena
