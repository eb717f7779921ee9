#pragma once

#include "core/game/rules.h"
#include "ui/adapters/seat_names.h"
#include "ui/adapters/visible_cards.h"
#include "ui/scene/scene.h"

#include <concepts>

namespace estaminet::ui {

/// All that the table asks of a game: the translation of its events and views into scenes and sentences.
template <class S>
concept Staging =
    GameRules<typename S::Rules> && std::derived_from<typename S::Facts, BoardFacts> &&
    requires(S staging, const S shown, const SeatNames names, const typename S::Rules::View view,
             const typename S::Rules::Event event, const typename S::Rules::Refusal refusal,
             const VisibleCards<typename S::Rules::View> visible, Scene scene) {
        // From the table before the first deal.
        S(names, view.table);
        // The view of a seat whose hand is covered.
        { typename S::Rules::View{view.table, view.seat} };
        // Keeps the score sheet. Every event comes through here, also those that are not animated.
        staging.follow(event, view.table);

        // At least one beat, from the scene before the event to the scene after it.
        { shown.beats(event, visible) } -> std::same_as<Beats>;
        // The table at rest. Every scene holds the whole pack, and `Facts` for the board.
        { shown.scene(visible) } -> std::same_as<Scene>;
        // The table between rounds, with no cards but the squared pack.
        { shown.squaredScene(view) } -> std::same_as<Scene>;
        // Adds the viewer's choices to the scene at rest. On turn, one of them is Enter's default.
        shown.ask(scene, view);

        // A sentence that any seat may read, or nothing.
        { shown.narrate(event, view.table) } -> std::same_as<QString>;
        { shown.explain(refusal, view.table) } -> std::same_as<QString>;
        // Who cuts for the round to come, in a game that has a cut.
        { S::cutter(view.table) } -> std::same_as<std::optional<Seat>>;
        // Whether the seat on turn has no choice but its first legal action.
        { S::isForced(view) } -> std::same_as<bool>;
    };

} // namespace estaminet::ui
