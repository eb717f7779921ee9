#pragma once

#include "core/game/ladder.h"
#include "core/truc/state.h"

namespace estaminet::truc {

using Player = estaminet::Player<View, Action>;

/// Le Truc as the shared code sees it; see GameRules.
struct Rules {
    using State = truc::State;
    using View = truc::View;
    using Action = truc::Action;
    using Event = truc::Event;
    using Refusal = truc::Refusal;

    static constexpr std::string_view name = "truc";
    static constexpr int seatCount = truc::seatCount;

    static std::span<const HouseRule> houseRules();
    static std::optional<State> start(const RuleValues& chosen, Seat dealer, std::optional<Score> score);

    static std::string spell(const Action& action);
    static std::optional<Action> parse(std::string_view text);
    /// The action is empty when a deal was refused.
    static std::string diagnose(Refusal refusal, const State& state, const std::optional<Action>& action);

    static std::unique_ptr<Player> makePlayer(Level level);
};

static_assert(GameRules<Rules>);

std::vector<RatedLevel> ladderOf(Rules);

} // namespace estaminet::truc
