#pragma once

#include "core/base/dates.h"
#include "core/coach/company.h"
#include "core/game/help.h"
#include "core/game/match_score.h"
#include "core/game/secrecy.h"
#include "core/people/seating.h"
#include "core/saved/game_type.h"

namespace estaminet {

/// What the players agreed on, besides the rules.
struct Terms {
    MatchScore match;    ///< As it stood before this game.
    bool strict = false; ///< No hints or undo, and nothing that shows a hand until the end.
    friend bool operator==(const Terms&, const Terms&) = default;
};

/// What New Game asks for.
struct GameOptions {
    Seating seats;
    RuleValues rules;
    Terms terms{};

    /// A newcomer against novices, with a master for a partner, by the usual rules.
    static GameOptions usual(const GameType& type);
    static Level usualOpponent(const GameType& type);
};

/// A game, whole, as an .estaminet file holds it. Its record is known to replay.
struct SavedGame {
    const GameType* type = nullptr;
    Record record;
    Seating seats;
    GameNumber number{0};
    /// The first rounds' packs, when they are not the number's: those of a record from elsewhere.
    std::vector<Pack> packs{};
    Terms terms{};
    Help help{};
    std::optional<Record> redo{};  ///< The record as far as redo can take it, where moves have been undone.
    std::optional<Time> started{}; ///< Empty for a record from elsewhere.
    std::optional<Day> daily{};    ///< The day whose deal this is.
    std::string evening{};         ///< Names the card evening that this is a game of.
    std::string remark{};          ///< What a player that learns had noticed by the end, in its own spelling.

    /// Before the first deal, and not yet started.
    static SavedGame fresh(const GameType& type, const GameOptions& options, GameNumber number);

    GameResult result() const { return *type->result(record); }
    /// The ending that counts, if the game has ever come to one.
    std::optional<GameEnding> firstEnding() const;
    Seat home() const { return homeOf(seats); }
    coach::Company company() const;
    Secrecy secrecy() const;
    /// Rounds count from 0 here.
    Pack packFor(int round) const { return round < std::ssize(packs) ? packs[round] : number.pack(round); }
    /// The number that deals these cards, if there is one.
    std::optional<GameNumber> dealingNumber() const;
    /// How many rounds have been on the table, undone ones too.
    int roundsSeen() const;

    /// Whether it is played beside the current game of its type, which then waits.
    bool isPlayedAside() const { return daily || !evening.empty(); }
    /// Whether anything would be lost with it: a person's move, a hint that they saw, or a match under way.
    bool isWorthKeeping() const;
    /// Whether it may be shown whole, or dealt again: a strict game may not until it ends.
    bool mayBeDisclosed() const { return !terms.strict || result().winner; }

    /// The same seats, rules and cards from the first deal, as a single game.
    SavedGame restarted() const;
    /// The next game of a match that this one has not decided. It is the same each time.
    std::optional<SavedGame> nextOfMatch() const;
    /// For another game or match like this one.
    GameOptions options() const { return {seats, record.rules, {{terms.match.bestOf}, terms.strict}}; }

    /// Goes back to before a person's decision. That still counts if it did; what is played again does not.
    void takeBack(Moment decision);
    /// Up to and with a decision that was taken back. It starts at that round if the earlier ones have
    /// changed.
    Record recordOf(const Help::TakenBack& decision) const;
    /// The position in which a decision that counts was made, if there was one at that moment.
    std::optional<Record> positionAt(Moment moment) const;
};

} // namespace estaminet
