#pragma once

#include "core/coach/coached_rules.h"
#include "core/training/rating.h"

namespace estaminet::training {

/// A kind of mistake. Each game numbers its own from 0.
enum class Leak : std::uint8_t {};
/// Something that a player does more or less often, such as bluffing. Each game numbers its own from 0.
enum class Tendency : std::uint8_t {};

/// What ratings, leaks and puzzles ask of a game, as functions in the namespace of its rules.
template <class Rules>
concept TrainedRules = coach::CoachedRules<Rules> &&
                       requires(const typename Rules::View view, const typename Rules::Action action) {
                           // The kind of mistake that it is to make the first move in place of the second.
                           { leakOf(view, action, action) } -> std::same_as<Leak>;
                           { ratingScaleOf(Rules{}) } -> std::same_as<RatingScale>;
                       };

/// A game may also say which tendency a view puts to the test, and which moves show it.
template <class Rules>
concept WithTendencies = requires(const typename Rules::View view, const typename Rules::Action action) {
    { tendencyAt(view) } -> std::same_as<std::optional<Tendency>>;
    { showsTendency(action) } -> std::same_as<bool>;
};

} // namespace estaminet::training
