#include "app/storage/past_games.h"

#include <QDir>

namespace estaminet::app {

QStringList PastGames::fileNames(const QString& pattern) const
{
    const QString filter = pattern + ".estaminet";
    QStringList names = QDir(folders.history()).entryList({filter}, QDir::Files, QDir::Unsorted);
    names.removeIf([this](const QString& name) { return inMemory.contains(name); });
    for (const auto& [name, game] : inMemory) {
        if (game && QDir::match(filter, name))
            names << name;
    }
    std::sort(names.begin(), names.end(), std::greater());
    return names;
}

Result<SavedGame, QString> PastGames::read(const QString& fileName) const
{
    if (const auto held = inMemory.find(fileName); held != inMemory.end() && held->second)
        return *held->second;
    return GameFile::read(pathOf(fileName));
}

std::vector<SavedGame> PastGames::latest(const ui::GameKind& kind, std::size_t count,
                                         const std::stop_token& stop) const
{
    std::vector<SavedGame> games;
    for (const QString& name : fileNames()) {
        if (games.size() == count || stop.stop_requested())
            break;
        if (auto game = read(name); game && game->kind == &kind)
            games.push_back(std::move(*game));
    }
    return games;
}

} // namespace estaminet::app
