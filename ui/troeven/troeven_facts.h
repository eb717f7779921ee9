#pragma once

#include "core/cards/card_set.h"
#include "core/troeven/tally.h"
#include "ui/scene/scene.h"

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
struct TroevenFacts : BoardFacts {
    NamedTally sheet;
    std::optional<Suit> trumps;
    QString calledBy;
    QString caller;
    PerSide<int> points;
    bool tieCarried = false;
    CardSet gone;

    Score score() const override { return sheet.tally.score(); }

    friend bool operator==(const TroevenFacts&, const TroevenFacts&) = default;
};

} // namespace estaminet::ui
