#include "app/history/history_scan.h"

#include "app/history/history_index.h"
#include "app/history/judged_game.h"

#include <QFileInfo>

namespace estaminet::app {
namespace {

class Scan {
public:
    Scan(const PastGames& past, const ScanListener& listener, const std::stop_token& stop)
        : m_past(past), m_listener(listener), m_stop(stop)
    {
    }

    void list()
    {
        const HistoryIndex known = readIndex(m_past.folders);
        Summaries batch;
        QStringList unknown;
        for (const QString& name : m_past.fileNames()) {
            const QFileInfo file(m_past.pathOf(name));
            const auto kept = known.find(name);
            if (kept != known.end() && !m_past.inMemory.contains(name) && kept->size == file.size() &&
                kept->modified == file.lastModified().toMSecsSinceEpoch())
                batch.push_back(*m_index.insert(name, *kept));
            else
                unknown << name;
        }
        deliver(batch);
        m_unsaved = m_index.size() != known.size() ? 1 : 0;

        constexpr std::size_t batchSize = 500;
        for (const QString& name : std::as_const(unknown)) {
            if (m_stop.stop_requested())
                break;
            remember(batch.emplace_back(summarise(m_past, name)));
            if (batch.size() == batchSize)
                deliver(batch);
        }
        deliver(batch);
        save();
        m_listener.complete();
    }

    void judge(std::size_t count)
    {
        // The next page reads the index at once, so it is kept fresh as far as its size allows.
        const qsizetype gamesBetweenSaves = m_index.size() / 200;
        std::ranges::sort(m_unjudged, isNewer);
        m_unjudged.resize(std::min(count, m_unjudged.size()));
        for (GameSummary& summary : m_unjudged) {
            summary.performances = performancesIn(summary.fileName);
            if (m_stop.stop_requested())
                break;
            remember(summary);
            m_listener.judged(summary);
            if (m_unsaved >= gamesBetweenSaves)
                save();
        }
        save();
    }

private:
    void deliver(Summaries& batch)
    {
        std::ranges::copy_if(batch, std::back_inserter(m_unjudged), &GameSummary::awaitsJudging);
        m_listener.listed(std::exchange(batch, {}));
    }

    /// An error is in the person's language, and a newer program may read the file, so it is not kept.
    void remember(const GameSummary& summary)
    {
        if (summary.error.isEmpty() && !m_past.inMemory.contains(summary.fileName)) {
            m_index.insert(summary.fileName, summary);
            ++m_unsaved;
        }
    }

    void save()
    {
        if (std::exchange(m_unsaved, 0) > 0)
            writeIndex(m_past.folders, m_index);
    }

    std::map<Seat, training::Performance> performancesIn(const QString& fileName) const
    {
        std::map<Seat, training::Performance> performances;
        const auto game = m_past.read(fileName);
        for (int seat = 0; game && game->kind->training && seat < game->kind->seatCount; ++seat) {
            if (game->setup.seats[seat].level)
                continue;
            if (auto performance = performanceIn(*game, seatAt(seat), m_past.folders, m_stop))
                performances[seatAt(seat)] = std::move(*performance);
        }
        return performances;
    }

    const PastGames& m_past;
    const ScanListener& m_listener;
    const std::stop_token& m_stop;
    HistoryIndex m_index;
    Summaries m_unjudged;
    int m_unsaved = 0;
};

} // namespace

void scanHistory(const PastGames& past, std::size_t gamesToJudge, const ScanListener& listener,
                 const std::stop_token& stop)
{
    Scan scan(past, listener, stop);
    scan.list();
    scan.judge(gamesToJudge);
}

bool isNewer(const GameSummary& a, const GameSummary& b)
{
    return std::tie(a.started, a.modified) > std::tie(b.started, b.modified);
}

} // namespace estaminet::app
