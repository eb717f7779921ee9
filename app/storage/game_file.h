#pragma once

#include "core/game/match_score.h"
#include "ui/kind/game_kind.h"

#include <QDateTime>

namespace estaminet::app {

/// What the players agreed on, besides the rules.
struct Terms {
    MatchScore match;    ///< As it stood before this game.
    bool strict = false; ///< No hints or undo, and no review until the end.

    /// Whether nothing is left to play after a game that stands so.
    bool areMet(std::optional<Side> gameWinner) const
    {
        return gameWinner && match.after(*gameWinner).winner();
    }

    friend bool operator==(const Terms&, const Terms&) = default;
};

/// A game as an .estaminet file holds it. One that exists is known to replay.
struct SavedGame {
    const ui::GameKind* kind = nullptr;
    ui::GameSetup setup;
    QDateTime started; ///< Invalid for a record from elsewhere.
    QDate daily{};     ///< The day whose deal this is, if it is one.
    Terms terms{};

    /// The ventures are those of the first person's seat.
    ui::GameResult result() const;
    bool hasPersonActed() const;
    /// The same seats, rules and cards, from the first deal.
    SavedGame restarted() const;
    /// The next game of the match, or else the first of another like it. This one must have a winner.
    SavedGame next() const;
    /// The number that deals these cards, if there is one.
    std::optional<GameNumber> number() const;
};

/// What New Game asks for.
struct GameOptions {
    ui::Seating seats;
    RuleValues rules;
    Terms terms{};

    /// A newcomer against novices, with a master for a partner, by the usual rules.
    static GameOptions usual(const ui::GameKind& kind);
};

/// Without a number, one is drawn that is short enough to tell a friend.
SavedGame newGame(const ui::GameKind& kind, const GameOptions& options,
                  std::optional<GameNumber> number = {});

/// Games as text and as files. An error is a sentence for the person that names the cause.
class GameFile {
    Q_DECLARE_TR_FUNCTIONS(GameFile)

public:
    static Result<SavedGame, QString> parse(const QByteArray& text);
    static Result<SavedGame, QString> read(const QString& path);
    static QByteArray text(const SavedGame& game);
    /// The text, unless it is past a limit and would not be read again. That error is a clause.
    static Result<QByteArray, QString> readableText(const SavedGame& game);
    /// A sentence if the record has a key that is ignored, but looks meant for us.
    static std::optional<QString> doubt(const SavedGame& game);
};

} // namespace estaminet::app
