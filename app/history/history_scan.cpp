#include "app/history/history_scan.h"

#include "app/history/history_index.h"
#include "app/history/verdict_cache.h"
#include "app/io/dates.h"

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
        std::map<std::string, GameSummary> known;
        for (GameSummary& summary : readIndex(m_past.folders))
            std::swap(known[summary.fileName], summary);
        constexpr std::ptrdiff_t batchSize = 500;
        std::ptrdiff_t delivered = 0;
        for (const QString& name : m_past.fileNames()) {
            if (m_stop.stop_requested())
                return;
            const QFileInfo file(m_past.pathOf(name));
            GameSummary found{name.toStdString(), file.size(), file.lastModified().toMSecsSinceEpoch(),
                              io::timeOf(file.lastModified())};
            auto kept = known.extract(found.fileName);
            if (kept && !m_past.inMemory.contains(name) && kept.mapped().size == found.size &&
                kept.mapped().modified == found.modified) {
                found = std::move(kept.mapped());
            } else if (const auto game = m_past.read(name)) {
                found.describe(*game);
                ++m_unsaved;
            } else {
                found.error = game.error();
            }
            m_games.push_back(std::move(found));
            if (std::ssize(m_games) == delivered + batchSize)
                m_listener.listed(
                    {m_games.begin() + std::exchange(delivered, delivered + batchSize), m_games.end()});
        }
        m_listener.listed({m_games.begin() + delivered, m_games.end()});
        m_unsaved += known.size();
        std::ranges::sort(m_games, isNewer);
        findRepeatedRounds(m_games);
        save();
        m_listener.complete(m_games);
    }

    void judge(std::size_t count)
    {
        // The next page reads the index at once, so it is kept fresh as far as its size allows.
        const std::size_t gamesBetweenSaves = m_games.size() / 200;
        for (GameSummary& summary : m_games) {
            if (count == 0 || !summary.awaitsJudging())
                continue;
            auto plays = playsIn(summary);
            if (m_stop.stop_requested())
                break;
            summary.plays = std::move(plays);
            --count;
            m_listener.judged(summary);
            if (++m_unsaved >= gamesBetweenSaves)
                save();
        }
        save();
    }

private:
    void save()
    {
        if (std::exchange(m_unsaved, 0) > 0)
            writeIndex(m_past, m_games);
    }

    std::map<Seat, CountedPlay> playsIn(const GameSummary& summary) const
    {
        std::map<Seat, CountedPlay> plays;
        const auto game = m_past.read(QString::fromStdString(summary.fileName));
        if (!game || !game->type->training)
            return plays;
        for (const Seat seat : seatsOfPeople(game->seats)) {
            if (auto play = judgedPlay(withRoundsRepeated(*game, summary.roundsRepeated), seat,
                                       m_past.folders, m_stop))
                plays[seat] = std::move(*play);
        }
        return plays;
    }

    const PastGames& m_past;
    const ScanListener& m_listener;
    const std::stop_token& m_stop;
    Summaries m_games;
    std::size_t m_unsaved = 0;
};

} // namespace

void scanHistory(const PastGames& past, std::size_t gamesToJudge, const ScanListener& listener,
                 const std::stop_token& stop)
{
    Scan scan(past, listener, stop);
    scan.list();
    if (!stop.stop_requested())
        scan.judge(gamesToJudge);
}

} // namespace estaminet::app
