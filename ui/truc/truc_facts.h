#pragma once

#include "core/cards/seat.h"
#include "core/truc/house_rules.h"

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
struct TrucFacts {
    TrucLedger ledger;
    bool penIsWriting = false; ///< The last round is being entered during this beat.
    truc::Ladder ladder = truc::Ladder::Standard;
    int stake = 1;
    std::optional<int> askedStake;
};

} // namespace estaminet::ui
