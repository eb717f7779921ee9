#pragma once

#include "core/cards/pack.h"
#include "core/cards/seat.h"
#include "core/game/house_rule.h"
#include "core/game/level.h"
#include "core/game/player.h"

#include <concepts>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace estaminet {

/// All that the shared code (records, the observable game, the engine, the table) asks of a game.
template <class R>
concept GameRules =
    requires(typename R::State state, const typename R::View view, typename R::Action action,
             typename R::Refusal refusal, typename R::State::Listener listener, const RuleValues rules,
             Pack pack, Seat seat, Score score, std::string_view text) {
        typename R::Event;
        { R::name } -> std::convertible_to<std::string_view>;
        { R::seatCount } -> std::convertible_to<int>;
        { R::houseRules() } -> std::same_as<std::span<const HouseRule>>;

        // The state before the first deal. It is empty if no game can stand at that score.
        { R::start(rules, seat, std::optional(score)) } -> std::same_as<std::optional<typename R::State>>;
        { state.deal(pack, listener) } -> std::same_as<std::optional<typename R::Refusal>>;
        { state.apply(action, listener) } -> std::same_as<std::optional<typename R::Refusal>>;
        { state.viewFor(seat) } -> std::same_as<typename R::View>;
        { state.table().turn() } -> std::same_as<std::optional<Seat>>;
        { state.table().winner() } -> std::same_as<std::optional<Side>>;
        { state.table().score } -> std::convertible_to<Score>;
        { view.legalActions() } -> std::same_as<std::vector<typename R::Action>>;

        // The words of the record and the engine protocol.
        { R::spell(action) } -> std::same_as<std::string>;
        { R::parse(text) } -> std::same_as<std::optional<typename R::Action>>;
        { R::diagnose(refusal, state, std::optional(action)) } -> std::same_as<std::string>;

        // Null for a level that the game does not have.
        { R::makePlayer(Level::Regular) } -> std::same_as<std::unique_ptr<PlayerOf<R>>>;
    };

} // namespace estaminet
