#pragma once

#include "core/troeven/view.h"

#include <stop_token>

namespace estaminet::troeven {

/// Why one move is worse than another: something that is counted after both, and goes against the worse one.
/// "We" are the seat's team. A share is one of the imagined deals, and the two differ by at least a tenth.
struct Contrast {
    enum class Kind {
        None, ///< Nothing simple tells the moves apart.

        ShorterTrumps, ///< The cards held in the suit called.
        WeakerTrumps,  ///< The suits are as long. `card` is the better one's highest that the other lacks.

        // In this trick.
        Trumped,      ///< The share in which an opponent trumps the card played.
        LosesTrick,   ///< The share in which we take the trick.
        GivesPoints,  ///< The mean card points that the opponents take with it.
        MissesPoints, ///< The mean card points that we take with it.

        // In the rest of the round.
        SpendsWinner,        ///< The share in which `card`, the worse move, takes a trick: now, or if kept.
        WeakensOwnCard,      ///< The share in which `card`, another of the seat's own, takes a trick.
        LosesOwnHonour,      ///< The share in which the opponents capture `card`, which the seat holds now.
        LosesPartnersHonour, ///< The same for an unseen `card`, of the deals in which the partner holds it.
        FreesTheirHonour, ///< The share in which we capture `card`, of those in which an opponent holds it.
        TheyTrumpMore,    ///< The mean card points in the tricks that the opponents take by trumping.
        WeTrumpLess,      ///< The mean card points in the tricks that we take by trumping.
    };

    Kind kind = Kind::None;
    /// The figure that the kind names, after each of the moves.
    double worse = 0;
    double better = 0;
    Card card{}; ///< Only for the kinds that name one.
};

/// For two legal moves of a view. It plays both out in the same imagined deals, which takes some tens of
/// milliseconds. The result is meaningless after a stop.
Contrast contrast(const View& view, const Action& worse, const Action& better,
                  const std::stop_token& stop = {});

} // namespace estaminet::troeven
