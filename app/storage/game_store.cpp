#include "app/storage/game_store.h"

#include <QRandomGenerator>

namespace estaminet::app {
namespace {

QString freshHistoryPath(const Folders& folders, const ui::GameKind& kind)
{
    const QString stamp = QDateTime::currentDateTimeUtc().toString("yyyy-MM-dd-HHmmss");
    const QString salt = QString::number(QRandomGenerator::system()->generate(), 36);
    return folders.history() + '/' + stamp + '-' + QString::fromStdString(kind.name) + '-' + salt +
           ".estaminet";
}

/// Never overwrites.
Failure moveFile(const QString& from, const QString& to)
{
    QDir().mkpath(QFileInfo(to).absolutePath());
    QFile file(from);
    return file.rename(to) ? Failure() : file.errorString();
}

/// One game's file. Only the writer's thread changes it. Every step is atomic, so wherever the program
/// is killed, each game is in exactly one file.
struct GameHome {
    FileLock claim;
    QString currentPath;
    QString historyPath;
    QString displacedPath; ///< Where a file that is in the way goes.
    QString path;          ///< Empty until the game is first saved.

    Failure save(const QByteArray& text, bool finished)
    {
        const QString target = finished || !claim ? historyPath : currentPath;
        if (path != target && QFileInfo::exists(target)) {
            if (Failure failure = moveFile(target, displacedPath))
                return failure;
        }
        if (path.isEmpty())
            path = target;
        if (Failure failure = writeAtomically(path, text))
            return failure;
        if (Failure failure = path == target ? Failure() : moveFile(path, target))
            return failure;
        path = target;
        return std::nullopt;
    }
};

} // namespace

QString GameStore::pathOf(const ui::GameKind& kind) const
{
    return m_folders.data + '/' + QString::fromStdString(kind.name) + ".estaminet";
}

std::optional<Result<SavedGame, QString>> GameStore::unfinished(const ui::GameKind& kind)
{
    m_writer.flush();
    if (!QFileInfo::exists(pathOf(kind)) || isBusy(kind))
        return std::nullopt;
    auto game = GameFile::read(pathOf(kind));
    // A game that is over, or of another kind, goes to the history when the next one is saved.
    if (game && (game->kind != &kind || game->result().winner))
        return std::nullopt;
    return game;
}

FileLock GameStore::claim(const ui::GameKind& kind)
{
    FileLock held = m_claims[kind.name].lock();
    if (!held)
        m_claims[kind.name] = held = lockFile(pathOf(kind));
    return held;
}

GameStore::Keeper GameStore::makeKeeper(const ui::GameKind& kind, bool continues)
{
    const auto home = std::make_shared<GameHome>(GameHome{
        claim(kind), pathOf(kind), freshHistoryPath(m_folders, kind), freshHistoryPath(m_folders, kind)});
    if (continues && home->claim)
        home->path = home->currentPath;
    return [home, &writer = m_writer](const SavedGame& game, bool finished) {
        writer.submit(home->historyPath,
                      [home, game, finished] { return home->save(GameFile::text(game), finished); });
    };
}

} // namespace estaminet::app
