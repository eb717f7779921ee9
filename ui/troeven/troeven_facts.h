#pragma once

#include "core/cards/card.h"
#include "core/troeven/tally.h"

#include <QString>

namespace estaminet::ui {

/// A tally with the words around it.
struct NamedTally {
    troeven::Tally tally{0, {}};
    PerSide<QString> names;
    Side left = Side::Even;

    friend bool operator==(const NamedTally&, const NamedTally&) = default;
};

/// What the side panel shows of Troeven.
struct TroevenFacts {
    NamedTally sheet;
    bool penIsWriting = false; ///< The last round is being entered during this beat.
    std::optional<Suit> trumps;
    QString caller;
    PerSide<int> points;
    bool tieCarried = false;

    friend bool operator==(const TroevenFacts&, const TroevenFacts&) = default;
};

} // namespace estaminet::ui
