#pragma once

#include "core/game/replay.h"
#include "ui/adapters/cast.h"
#include "ui/adapters/game_adapter.h"
#include "ui/look/theme.h"
#include "ui/table/board.h"

#include <functional>

namespace estaminet::ui {

/// A house rule in the person's language.
struct RuleWords {
    QString title;
    QString explanation;
    QStringList values; ///< In the order of HouseRule::values. Each makes sense alone at the table.
};

/// How often a seat took a risk of its own choosing, such as a raise, and how often it won that round.
struct Ventures {
    int made = 0;
    int paid = 0;
};

/// Where a record ends.
struct Standing {
    Score score;
    std::optional<Side> winner;
    Ventures ventures;
};

/// One game as the window sees it.
struct GameKind {
    std::string name;
    QString title;
    QString tagline;
    QString venturesTitle;
    std::vector<Card> emblem; ///< The cards that stand for it on the opening screen.
    int seatCount = 0;
    bool gathersTricks = false; ///< Taken tricks leave the table, so the last one can be asked for.
    std::vector<Level> levels;
    std::span<const HouseRule> rules;
    std::vector<RuleWords> ruleWords;

    /// Replays a record, and counts one seat's ventures on the way.
    std::function<Result<Standing, RecordError>(const Record&, Seat)> standing;
    /// The record must replay.
    std::function<std::unique_ptr<GameAdapter>(const Record&, const Cast&)> makeAdapter;
    std::function<Board*(const Theme&)> makeBoard;

    /// The house rules that differ from the defaults, in words.
    QStringList rulesInForce(const RuleValues& chosen) const;
};

const std::vector<GameKind>& gameKinds();
const GameKind* findGameKind(std::string_view name);

} // namespace estaminet::ui
