#include "app/storage/game_store.h"

#include "app/storage/file_lock.h"
#include "app/storage/game_identity.h"
#include "app/storage/game_location.h"

#include <QDir>
#include <QRandomGenerator>

namespace estaminet::app {

/// One game. Its keeper and the writer's work hold it.
struct GameStore::Entry {
    enum class Place { Current, History, Nowhere };

    std::optional<SavedGame> game; ///< Empty for a file that cannot be read.
    QString historyPath;
    GameLocation location;
    Place place = Place::Current;
    bool changed = false;      ///< Since it was read. A file is not rewritten only to be moved.
    bool wasInHistory = false; ///< It goes back there, played or not.
    FileLock lock;             ///< On its file in the history.

    /// Where it belongs once it is over or given up.
    Place lastPlace() const
    {
        return !game || wasInHistory || game->hasPersonActed() ? Place::History : Place::Nowhere;
    }
};

/// One kind's place for its current game, locked against other windows while anything holds it.
struct GameStore::Slot {
    FileLock lock;
    QString path;
    std::shared_ptr<Entry> occupant;
    QString error; ///< Why the occupant cannot be read.
};

namespace {

QString freshHistoryPath(const Folders& folders, const QString& mark)
{
    const QString stamp = QDateTime::currentDateTimeUtc().toString("yyyy-MM-dd-HHmmss");
    const QString salt = QString::number(QRandomGenerator::system()->generate(), 36);
    return folders.history() + '/' + stamp + '-' + mark + '-' + salt + ".estaminet";
}

/// QFileInfo's own comparison takes any two files that do not exist for the same.
bool isSamePath(const QString& a, const QString& b)
{
    return a == b || (QFileInfo::exists(a) && QFileInfo(a) == QFileInfo(b));
}

/// Beside the current games, under the name that it has in the history.
QString besideCurrent(const Folders& folders, const QString& historyPath)
{
    return folders.data + '/' + QFileInfo(historyPath).fileName();
}

} // namespace

GameStore::GameStore(Folders folders, BackgroundWriter& writer)
    : m_folders(std::move(folders)), m_writer(writer)
{
    collectStrays();
}

QString GameStore::pathOf(const ui::GameKind& kind) const
{
    return m_folders.data + '/' + QString::fromStdString(kind.name) + ".estaminet";
}

std::optional<Result<GameStore::Opened, QString>> GameStore::current(const ui::GameKind& kind)
{
    if (m_slots[&kind].expired() && !QFileInfo::exists(pathOf(kind)))
        return std::nullopt; // Only looking must leave nothing on the disk.
    const std::shared_ptr<Slot> slot = slotOf(kind);
    if (!slot || !slot->occupant)
        return std::nullopt;
    const std::optional<SavedGame>& game = slot->occupant->game;
    if (!game)
        return slot->error;
    // A game that is over, or of another kind, makes way when the next one starts. Within a match it leads
    // there.
    if (game->kind != &kind || game->terms.areMet(game->result().winner))
        return std::nullopt;
    return Opened{*game, keeperOf(slot->occupant, slot)};
}

GameStore::Opened GameStore::start(const SavedGame& game)
{
    return makeCurrent(track({game, freshHistoryPath(m_folders, markOf(game)), GameLocation({})}), game);
}

std::optional<GameStore::Opened> GameStore::takeUp(const SavedGame& game, const QString& path)
{
    const std::shared_ptr<Slot> slot = slotOf(*game.kind);
    const QString currentPath = pathOf(*game.kind);
    if (const auto playing = read(currentPath);
        playing && !playing->result().winner &&
        (isSamePath(path, currentPath) || isSameGame(*playing, game))) {
        if (!slot)
            return std::nullopt;
        if (slot->occupant)
            return makeCurrent(slot->occupant, furtherOf(*playing, game));
    }

    const std::optional<QString> historyPath = findInHistory(game, path);
    if (!historyPath)
        return start(game);
    const auto stored = read(*historyPath);
    std::shared_ptr<Entry> entry = tracked(*historyPath);
    if (!entry)
        entry = track({game, *historyPath, GameLocation(*historyPath), Entry::Place::History});
    if (!entry->lock)
        entry->lock = lockFile(besideCurrent(m_folders, *historyPath));
    if (!entry->lock)
        return std::nullopt;
    entry->wasInHistory = true;
    return makeCurrent(entry, stored ? furtherOf(*stored, game) : game);
}

Result<SavedGame, QString> GameStore::read(const QString& path) const
{
    std::shared_ptr<Entry> entry = tracked(path);
    for (const auto& [kind, held] : m_slots) {
        if (const auto slot = held.lock(); slot && isSamePath(path, slot->path))
            entry = slot->occupant;
    }
    if (entry && entry->game)
        return *entry->game;
    return GameFile::read(path);
}

PastGames GameStore::pastGames() const
{
    PastGames past{m_folders};
    for (const auto& held : m_entries) {
        if (const auto entry = held.lock(); entry && entry->game) {
            past.inMemory[QFileInfo(entry->historyPath).fileName()] =
                entry->place == Entry::Place::History ? entry->game : std::nullopt;
        }
    }
    return past;
}

void GameStore::forget(const QString& historyPath)
{
    if (const auto entry = tracked(historyPath); entry && entry->game) {
        entry->place = Entry::Place::Nowhere;
        catchUp(entry, m_slots[entry->game->kind].lock());
    }
}

std::shared_ptr<GameStore::Slot> GameStore::slotOf(const ui::GameKind& kind)
{
    if (auto held = m_slots[&kind].lock())
        return held;
    auto slot = std::make_shared<Slot>(Slot{lockFile(pathOf(kind)), pathOf(kind)});
    if (!slot->lock)
        return nullptr;
    if (QFileInfo::exists(slot->path)) {
        const auto game = GameFile::read(slot->path);
        const QString mark = game ? markOf(*game) : QString::fromStdString(kind.name);
        slot->occupant = track({game ? std::optional(*game) : std::nullopt, freshHistoryPath(m_folders, mark),
                                GameLocation(slot->path)});
        slot->error = game ? QString() : game.error();
    }
    m_slots[&kind] = slot;
    return slot;
}

std::shared_ptr<GameStore::Entry> GameStore::track(Entry entry)
{
    auto held = std::make_shared<Entry>(std::move(entry));
    m_entries.remove_if([](const std::weak_ptr<Entry>& each) { return each.expired(); });
    m_entries.push_back(held);
    return held;
}

std::shared_ptr<GameStore::Entry> GameStore::tracked(const QString& historyPath) const
{
    for (const auto& held : m_entries) {
        if (auto entry = held.lock(); entry && isSamePath(historyPath, entry->historyPath))
            return entry;
    }
    return nullptr;
}

std::optional<QString> GameStore::findInHistory(const SavedGame& game, const QString& path) const
{
    const PastGames past = pastGames();
    if (const QString name = QFileInfo(path).fileName();
        !name.isEmpty() && isSamePath(path, past.pathOf(name)))
        return past.pathOf(name);
    for (const QString& name : past.fileNames('*' + markOf(game) + '*')) {
        if (const auto stored = past.read(name);
            stored && !stored->result().winner && isSameGame(*stored, game))
            return past.pathOf(name);
    }
    return std::nullopt;
}

GameStore::Opened GameStore::makeCurrent(const std::shared_ptr<Entry>& entry, const SavedGame& game)
{
    // The deal of the day is played in the history, so that the current game stays what it is.
    const std::shared_ptr<Slot> slot = game.daily.isValid() ? nullptr : slotOf(*game.kind);
    if (!slot && !entry->lock)
        entry->lock = lockFile(besideCurrent(m_folders, entry->historyPath));
    if (slot && slot->occupant != entry) {
        const std::shared_ptr<Entry> before = std::exchange(slot->occupant, entry);
        if (before && before->place == Entry::Place::Current) {
            before->place = before->lastPlace();
            catchUp(before, slot);
        }
    }
    Opened opened{game, keeperOf(entry, slot)};
    if (!opened.game.started.isValid())
        opened.game.started = QDateTime::currentDateTime();
    opened.keep(opened.game, false);
    return opened;
}

GameStore::Keeper GameStore::keeperOf(const std::shared_ptr<Entry>& entry, const std::shared_ptr<Slot>& slot)
{
    return [this, entry, slot](const SavedGame& game, bool finished) {
        entry->game = game;
        entry->changed = true;
        const bool isCurrent = slot && slot->occupant == entry && !finished;
        entry->place = isCurrent ? Entry::Place::Current : entry->lastPlace();
        catchUp(entry, slot);
    };
}

void GameStore::catchUp(const std::shared_ptr<Entry>& entry, const std::shared_ptr<Slot>& slot)
{
    if (entry->place == Entry::Place::Nowhere) {
        m_writer.submit(entry->historyPath, [entry, slot] { return entry->location.remove(); });
        return;
    }
    const bool isPast = entry->place == Entry::Place::History;
    const QString target = isPast ? entry->historyPath : slot->path;
    // A history that cannot be written must not keep the next game out of the slot.
    const QString refuge = isPast && slot ? besideCurrent(m_folders, target) : QString();
    const std::optional<SavedGame> game = entry->changed ? entry->game : std::nullopt;
    m_writer.submit(entry->historyPath, [entry, slot, game, target, refuge] {
        GameLocation& location = entry->location;
        Failure unwritten;
        if (game) {
            const auto text = GameFile::readableText(*game);
            unwritten = text ? location.write(*text, target) : text.error();
            if (text && unwritten && !refuge.isEmpty())
                unwritten = location.write(*text, refuge);
        }
        const Failure unmoved = location.moveTo(target);
        if (unmoved && !refuge.isEmpty())
            static_cast<void>(location.moveTo(refuge));
        return unwritten ? unwritten : unmoved;
    });
}

/// Games that could not reach the history before the program ended.
void GameStore::collectStrays()
{
    for (const QFileInfo& file : QDir(m_folders.data).entryInfoList(QDir::Files)) {
        // Their names begin with a date. A pattern would be compiled at every start.
        const QString name = file.fileName();
        if (!name.front().isDigit() || name.count('-') < 3 || file.suffix() != "estaminet")
            continue;
        const QString target = m_folders.history() + '/' + name;
        m_writer.submit(target,
                        [from = file.filePath(), target] { return GameLocation(from).moveTo(target); });
    }
}

} // namespace estaminet::app
