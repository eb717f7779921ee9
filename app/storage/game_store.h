#pragma once

#include "app/storage/background_writer.h"
#include "app/storage/file_lock.h"
#include "app/storage/folders.h"
#include "app/storage/game_file.h"

namespace estaminet::app {

/// Saves the game being played after every action, and moves games that are over or given up to the history.
class GameStore {
public:
    GameStore(Folders folders, BackgroundWriter& writer) : m_folders(std::move(folders)), m_writer(writer) {}

    /// Saves one game for as long as it is at the table.
    using Keeper = std::function<void(const SavedGame& game, bool finished)>;

    QString pathOf(const ui::GameKind& kind) const;
    /// Whether another window is playing that kind of game. A game here then goes straight to the history.
    bool isBusy(const ui::GameKind& kind) { return !claim(kind); }
    /// The saved game that this window may continue, or why it cannot be read; nothing if there is none.
    std::optional<Result<SavedGame, QString>> unfinished(const ui::GameKind& kind);

    /// For the game that unfinished() gave.
    Keeper keepContinued(const ui::GameKind& kind) { return makeKeeper(kind, true); }
    /// For any other game. With its first save, the file that was there moves to the history.
    Keeper keepNew(const ui::GameKind& kind) { return makeKeeper(kind, false); }

private:
    FileLock claim(const ui::GameKind& kind);
    Keeper makeKeeper(const ui::GameKind& kind, bool continues);

    Folders m_folders;
    BackgroundWriter& m_writer;
    std::map<std::string, std::weak_ptr<QLockFile>> m_claims;
};

} // namespace estaminet::app
