#pragma once

#include "core/game/ladder.h"
#include "core/troeven/state.h"

namespace estaminet::troeven {

using Player = estaminet::Player<View, Action>;

/// Troeven as the shared code sees it; see GameRules.
struct Rules {
    using State = troeven::State;
    using View = troeven::View;
    using Action = troeven::Action;
    using Event = troeven::Event;
    using Refusal = troeven::Refusal;

    static constexpr std::string_view name = "troeven";
    static constexpr int seatCount = troeven::seatCount;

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

} // namespace estaminet::troeven
