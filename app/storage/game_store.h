#pragma once

#include "app/storage/background_writer.h"
#include "app/storage/past_games.h"

#include <list>

namespace estaminet::app {

/// Keeps each kind's current game, and moves games that are over or given up to the history. A game stays in
/// memory, and is answered for from there, until it is off the table and the disk has caught up with it.
class GameStore {
public:
    GameStore(Folders folders, BackgroundWriter& writer);

    /// Saves one game for as long as it is at the table.
    using Keeper = std::function<void(const SavedGame& game, bool finished)>;
    /// A game to sit down to.
    struct Opened {
        SavedGame game;
        Keeper keep;
    };

    QString pathOf(const ui::GameKind& kind) const;
    /// Whether another window is playing that kind of game. A game here then goes straight to the history.
    bool isBusy(const ui::GameKind& kind) { return !slotOf(kind); }
    /// The current game, or why its file cannot be read. Nothing if there is none that this window may play.
    std::optional<Result<Opened, QString>> current(const ui::GameKind& kind);

    /// Makes a new game the current one. The one before it goes to the history.
    Opened start(const SavedGame& game);
    /// Like start(), unless the store has that game already. Then that one becomes the current one, as far as
    /// either has come. `path` is the file that it was read from, if any. Nothing if another window has it.
    std::optional<Opened> takeUp(const SavedGame& game, const QString& path = {});

    /// Any file, from memory if that is ahead of the disk.
    Result<SavedGame, QString> read(const QString& path) const;
    PastGames pastGames() const;
    /// Keeps a game that has been deleted from the history from being written there after all.
    void forget(const QString& historyPath);

private:
    struct Entry;
    struct Slot;

    std::shared_ptr<Slot> slotOf(const ui::GameKind& kind);
    std::shared_ptr<Entry> track(Entry entry);
    std::shared_ptr<Entry> tracked(const QString& historyPath) const;
    std::optional<QString> findInHistory(const SavedGame& game, const QString& path) const;
    Opened makeCurrent(const std::shared_ptr<Entry>& entry, const SavedGame& game);
    Keeper keeperOf(const std::shared_ptr<Entry>& entry, const std::shared_ptr<Slot>& slot);
    void catchUp(const std::shared_ptr<Entry>& entry, const std::shared_ptr<Slot>& slot);
    void collectStrays();

    Folders m_folders;
    BackgroundWriter& m_writer;
    std::map<const ui::GameKind*, std::weak_ptr<Slot>> m_slots;
    std::list<std::weak_ptr<Entry>> m_entries;
};

} // namespace estaminet::app
