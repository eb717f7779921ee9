#pragma once

#include "core/troeven/players/policy/features.h"
#include "core/troeven/solver/world.h"

#include <tuple>

namespace estaminet::troeven {

/// How much the policy likes an action. Each `likingPerNat` more makes it e times as likely.
using Liking = int;
inline constexpr Liking likingPerNat = 32;

/// The odds of an action that is liked so much less than another. Unlike std::exp, it is the same everywhere.
double oddsBehind(Liking shortfall);

/// A value for each of the choices in a position.
template <class T>
using PerCard = std::array<T, cardsInPack>;

/// A player's instinct: a small network that rates each action from one seat's own cards and the table.
///
/// The rows of an action's features are added up. The liking is the sum of the positive entries in the first
/// half, less that in the second. Whole numbers keep it quick, and the same on every processor.
struct Policy {
    static constexpr int width = 32;
    using Row = std::array<std::int16_t, width>;
    /// No sum of one action's rows can overflow with weights up to this size.
    static constexpr int largestWeight = 999;

    alignas(sizeof(Row)) std::array<Row, features::count> rows;

    /// The weights that the master plays with, as `estaminet-cli train-troeven` fitted them.
    static const Policy& fitted();

    /// The best-liked of the position's choices.
    Card favourite(const Position& position, CardSet hand) const;
    /// These two are filled in for the position's choices only.
    PerCard<Liking> likings(const Position& position, CardSet hand) const;
    PerCard<double> chances(const Position& position, CardSet hand) const;
    Liking likingForCall(Holding holding) const;

    /// The end of the round if every seat plays its favourite cards.
    Position playOut(const World& world) const;

    /// The summed rows of the features that all of a position's choices share.
    Row sharedSum(const CardFeatures& features) const
    {
        const Row sum = plusRows({}, features.ofRound());
        return features.leads() ? sum : plusRows(sum, features.ofTrick());
    }

    /// A sum with the rows of some features added to it.
    template <std::size_t Count>
    Row plusRows(const Row& start, const std::array<Feature, Count>& found) const
    {
        // Spelt as one pass over the units, which compilers turn into vector additions.
        const auto add = [&](auto... feature) {
            Row sum;
            for (int unit = 0; unit < width; ++unit)
                sum[unit] = static_cast<std::int16_t>((start[unit] + ... + rows[feature][unit]));
            return sum;
        };
        return std::apply(add, found);
    }
    static constexpr int signOf(int unit) { return unit < width / 2 ? 1 : -1; }
};

} // namespace estaminet::troeven
