#include "app/pad/evening_store.h"

#include "core/evening/pad.h"
#include "core/people/person.h"

#include <QDateTime>
#include <QDir>

#include <algorithm>
#include <set>

namespace estaminet::app {

EveningStore::EveningStore(QString folder, std::vector<Pad> pads, BackgroundWriter& writer)
    : m_folder(std::move(folder)), m_pads(std::move(pads)), m_writer(writer)
{
}

std::shared_ptr<KeptEvening> EveningStore::openPad(const Pad& pad, const RuleValues& usualRules)
{
    const std::shared_ptr<StoredFile> file = lock(m_folder + '/' + pad.fileName);
    if (!file) {
        emit warned(tr("The score pad is open in another window."));
        return nullptr;
    }
    if (file->exists()) {
        const auto stored = read(file->path());
        if (stored)
            return keep(file, *stored);
        const std::optional<QString> aside = file->setAside();
        emit warned(tr("The score pad could not be read, and is kept as %1. %2")
                        .arg(aside.value_or(file->path()), stored.error()));
        if (!aside)
            return nullptr; // It would be written over.
    }
    const evening::NamedSheet clean{std::vector<std::string>(pad.scoring->seatCount), {usualRules}};
    return keep(file, padOf(*pad.scoring, {&clean, 1}));
}

std::shared_ptr<KeptEvening> EveningStore::open(const QString& path)
{
    const std::shared_ptr<StoredFile> file = lock(path);
    if (!file) {
        emit warned(tr("That evening is open in another window."));
        return nullptr;
    }
    const auto stored = read(path);
    if (stored)
        return keep(file, *stored);
    emit warned(tr("%1 could not be read, and is left as it is. %2").arg(path, stored.error()));
    return nullptr;
}

std::shared_ptr<KeptEvening> EveningStore::add(const evening::Evening& evening)
{
    for (QDateTime time = QDateTime::currentDateTimeUtc();; time = time.addSecs(1)) {
        const auto file = lock(m_folder + "/evenings/" + time.toString("yyyy-MM-dd-HHmmss") + ".json");
        if (file && !file->exists()) {
            file->write(QByteArray::fromStdString(writeEvening(evening)));
            return keep(file, evening);
        }
    }
}

void EveningStore::remove(const QString& path)
{
    m_writer.flush();
    const std::shared_ptr<StoredFile> file = lock(path);
    if (!file)
        emit warned(tr("That evening is open in another window."));
    else if (!file->setAside())
        emit warned(tr("%1 could not be removed.").arg(path));
    else
        m_known.erase(path);
}

std::vector<EveningStore::Listed> EveningStore::list()
{
    std::set<QString> paths;
    for (const QString& name : QDir(m_folder + "/evenings").entryList({"*.json"}, QDir::Files))
        paths.insert(m_folder + "/evenings/" + name);
    for (const Pad& pad : m_pads) {
        if (QFile::exists(m_folder + '/' + pad.fileName))
            paths.insert(m_folder + '/' + pad.fileName);
    }
    for (const auto& [path, known] : m_known) {
        if (const auto file = known.file.lock(); file && file->exists())
            paths.insert(path); // The disk may be behind.
    }
    std::vector<Listed> listed;
    const std::chrono::seconds offset(QDateTime::currentDateTime().offsetFromUtc());
    for (const QString& path : paths) {
        const auto stored = read(path);
        if (!stored) {
            emit warned(tr("%1 could not be read, and is left as it is. %2").arg(path, stored.error()));
        } else if (stored->isPad()) {
            for (const auto& [first, part] : eveningsOn(*stored, offset)) {
                if (std::ranges::any_of(part.games, &evening::EveningGame::isBegun))
                    listed.push_back({path, part, first});
            }
        } else {
            listed.push_back({path, *stored});
        }
    }
    std::ranges::stable_sort(
        listed, {}, [](const Listed& each) { return std::pair(each.evening.date, !each.evening.isPad()); });
    std::ranges::reverse(listed);
    return listed;
}

std::shared_ptr<StoredFile> EveningStore::lock(const QString& path)
{
    std::shared_ptr<StoredFile> file = m_known[path].file.lock();
    if (FileLock held = file ? FileLock() : lockFile(path))
        m_known[path].file = file = std::make_shared<StoredFile>(path, std::move(held), m_writer);
    return file;
}

Result<evening::Evening, QString> EveningStore::read(const QString& path)
{
    const auto pad = std::ranges::find(m_pads, QFileInfo(path).fileName(), &Pad::fileName);
    std::vector<const evening::Scoring*> games;
    for (const Pad& each : m_pads) {
        if (pad == m_pads.end() || &each == &*pad)
            games.push_back(each.scoring);
    }
    const std::shared_ptr<StoredFile> file = m_known[path].file.lock();
    const auto text = file ? file->read() : StoredFile(path, nullptr, m_writer).read();
    if (!text)
        return text.error();
    const auto stored = readEvening(text->toStdString(), games);
    if (!stored)
        return StoredFile::describe(stored.error());
    if (stored->games.empty())
        return StoredFile::describe({StoredError::Cause::WrongValue, "games"});
    if (pad != m_pads.end() && !stored->isPad())
        return StoredFile::describe({StoredError::Cause::WrongValue, "partners"});
    return *stored;
}

std::shared_ptr<KeptEvening> EveningStore::keep(const std::shared_ptr<StoredFile>& file,
                                                const evening::Evening& evening)
{
    Known& known = m_known[file->path()];
    if (auto kept = known.kept.lock())
        return kept;
    if (!known.changes || known.changes->evening() != evening)
        known.changes = std::make_shared<evening::Changes>(evening);
    auto kept = std::make_shared<KeptEvening>(file, known.changes);
    known.kept = kept;
    return kept;
}

} // namespace estaminet::app
