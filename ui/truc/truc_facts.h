#pragma once

#include "core/cards/seat.h"
#include "core/truc/house_rules.h"
#include "ui/scene/scene.h"

#include <QString>

#include <optional>
#include <vector>

namespace estaminet::ui {

/// A game of Le Truc as its score sheet tells it.
struct TrucLedger {
    struct Entry {
        Score after;
        QString story;

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    PerSide<QString> names;
    Side left = Side::Even;
    Score start;
    std::vector<Entry> rounds;

    Score score() const { return rounds.empty() ? start : rounds.back().after; }

    friend bool operator==(const TrucLedger&, const TrucLedger&) = default;
};

/// What the side panel shows of Le Truc.
struct TrucFacts : BoardFacts {
    TrucLedger ledger;
    truc::Ladder ladder = truc::Ladder::Standard;
    int stake = 1;
    std::optional<int> askedStake;

    Score score() const override { return ledger.score(); }

    friend bool operator==(const TrucFacts&, const TrucFacts&) = default;
};

} // namespace estaminet::ui
