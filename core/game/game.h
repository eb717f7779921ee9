#pragma once

#include "core/game/replay.h"

#include <functional>
#include <vector>

namespace estaminet {

/// A whole game as an observable model: its state, its record, and everything that has happened in it.
template <ReplayableRules Rules>
class Game {
public:
    using State = typename Rules::State;
    using Action = typename Rules::Action;
    using Refusal = typename Rules::Refusal;

    /// One thing that happened, and the state just after it. Events hold only what every seat may know.
    struct Step {
        typename Rules::Event event;
        State state;
    };
    using Observer = std::function<void(const Step&)>;

    /// The game that a record describes, if all of it replays. A new game is a record without rounds.
    static Result<Game, RecordError> from(const Record& record)
    {
        const auto start = startOf<Rules>(record);
        if (!start)
            return start.error();
        Game game(*start, record);
        if (auto error = playRounds<Rules>(record, game, game.m_state))
            return *error;
        return game;
    }

    /// An observer hears each step once the whole action is committed, and lives as long as the game.
    /// It must not change the game from inside the call.
    void observe(Observer observer) { m_observers.push_back(std::move(observer)); }

    /// Begins the next round with a pack that is already cut.
    [[nodiscard]] std::optional<Refusal> deal(const Pack& pack)
    {
        const std::size_t known = m_steps.size();
        if (const auto refusal = m_state.deal(pack, stepKeeper()))
            return refusal;
        m_record.rounds.push_back({pack, {}});
        announceFrom(known);
        return std::nullopt;
    }

    /// A refused action changes nothing, and no observer hears of it.
    [[nodiscard]] std::optional<Refusal> apply(const Action& action)
    {
        const std::size_t known = m_steps.size();
        if (const auto refusal = m_state.apply(action, stepKeeper()))
            return refusal;
        m_record.rounds.back().actions.push_back(Rules::spell(action));
        announceFrom(known);
        return std::nullopt;
    }

    const State& start() const { return m_start; }
    const State& state() const { return m_state; }
    const Record& record() const { return m_record; }
    const std::vector<Step>& steps() const { return m_steps; }

private:
    Game(const State& start, const Record& record)
        : m_start(start),
          m_state(start),
          m_record{record.game, record.rules, record.dealer, record.score, {}, record.extras}
    {
    }

    typename State::Listener stepKeeper()
    {
        return [this](const typename Rules::Event& event, const State& state) {
            m_steps.push_back({event, state});
        };
    }

    void announceFrom(std::size_t first) const
    {
        for (std::size_t step = first; step < m_steps.size(); ++step) {
            for (const Observer& observer : m_observers)
                observer(m_steps[step]);
        }
    }

    State m_start;
    State m_state;
    Record m_record;
    std::vector<Step> m_steps;
    std::vector<Observer> m_observers;
};

} // namespace estaminet
