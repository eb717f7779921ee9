#pragma once

#include "app/storage/game_file.h"

class QJsonObject;

namespace estaminet::app {

/// All that the window adds to a record: who plays, the game's number, its date, its terms, its marks of help
/// and what can be redone. They are under one key, which other programs are unlikely to use.
class OwnKeys {
    Q_DECLARE_TR_FUNCTIONS(OwnKeys)

public:
    /// Moves them out of the game's record into its other members. Returns a sentence if one is wrong.
    [[nodiscard]] static std::optional<QString> read(SavedGame& game);
    /// The game's record with them in it.
    static Record written(const SavedGame& game);

private:
    static std::optional<QString> readKey(const QString& key, const QJsonValue& value, SavedGame& game);
    static Result<ui::SeatSetup, QString> readSeat(const QJsonObject& player, const ui::GameKind& kind);
    static QString unknownKey(const QString& key);
};

} // namespace estaminet::app
