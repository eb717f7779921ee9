#pragma once

#include "core/cards/card_set.h"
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

/// Enough of a game to replay its records and to observe it.
template <class R>
concept ReplayableRules =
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

/// All that the shared code (records, the engine, the arena, the coach, the table) asks of a game's rules.
template <class R>
concept GameRules =
    ReplayableRules<R> && std::copyable<typename R::State> && std::equality_comparable<typename R::Action> &&
    requires(const typename R::State state, const typename R::View view, typename R::Action action,
             Seat seat) {
        { view.table } -> std::convertible_to<decltype(state.table())>;
        { view.seat } -> std::convertible_to<Seat>;
        { view.hand } -> std::convertible_to<CardSet>;
        // The cards that are neither in the hand nor on the table.
        { view.unseen() } -> std::same_as<CardSet>;
        // Why this seat may not take the action now, if it may not.
        { view.check(action) } -> std::same_as<std::optional<typename R::Refusal>>;
        // What a seat sees with its own cards covered.
        { typename R::View{state.table(), seat} };

        // An optional of how the last round ended, empty while one is being played.
        { state.table().outcome.has_value() } -> std::same_as<bool>;
        { state.table().inPlay() } -> std::same_as<bool>;
        { state.table().playedCards() } -> std::same_as<CardSet>;
        { state.table().cardsHeld(seat) } -> std::same_as<int>;
    };

} // namespace estaminet
