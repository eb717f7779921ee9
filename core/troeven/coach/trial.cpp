#include "core/troeven/coach/trial.h"

#include "core/troeven/coach/imagined_deals.h"
#include "core/troeven/players/payoff.h"

#include <cmath>

namespace estaminet::troeven {
namespace {

constexpr int leastBatches = 3;
constexpr int mostBatches = 24;
/// A loss is clear enough once it lies so many standard errors from the least loss that is a mistake.
constexpr double errorsFromMistake = 1.7;
/// Below this standard error, in lines, more deals are not worth their time.
constexpr double smallError = 0.035;

/// How one deal ended for the seat's team.
struct Ending {
    double lines = 0;
    double wins = 0;
    double points = 0;
};

/// The lines for a round that ends so, averaged over results some card points either way. Early in a round
/// one play-out says little about the last few points, and the blur spares about half of the deals.
double blurredLines(const View& view, Position end)
{
    constexpr std::array<int, handSize> reachByTricksPlayed{5, 4, 2, 1};
    const int reach = view.table.isDecided() ? 0 : reachByTricksPlayed[view.table.tricks.size()];
    const Side us = sideOf(view.seat);
    const int points = end.points[us];
    double sum = 0;
    for (int shift = -reach; shift <= reach; ++shift) {
        end.points[us] = points + shift;
        end.points[opposing(us)] = pointsInPack - points - shift;
        sum += linesFor(us, view.table, end);
    }
    return sum / (2 * reach + 1);
}

class Trials {
public:
    Trials(const View& view, const std::vector<Action>& moves, const std::stop_token& stop)
        : m_view(view), m_stop(stop), m_source(view)
    {
        for (const Action& action : moves)
            m_entries.push_back({action});
    }

    Trial run(double mistake)
    {
        for (Entry& entry : m_entries)
            playUpTo(entry, leastBatches);
        for (bool isOpen = true; isOpen && !m_stop.stop_requested();) {
            findLeader();
            isOpen = false;
            for (Entry& entry : m_entries) {
                if (&entry != &leader() && entry.batches < mostBatches && !isClear(entry, mistake)) {
                    playUpTo(entry, entry.batches + 1);
                    playUpTo(leader(), entry.batches);
                    isOpen = true;
                }
            }
        }
        Trial trial;
        for (const Entry& entry : m_entries) {
            const Forecast forecast{entry.action, std::clamp(estimate(entry, &Ending::wins), 0.0, 1.0),
                                    std::clamp(estimate(entry, &Ending::points), 0.0, double{pointsInPack})};
            trial.moves.push_back({forecast, estimate(entry, &Ending::lines)});
        }
        trial.deals = std::move(m_deals);
        return trial;
    }

private:
    struct Entry {
        Action action;
        int batches = 0;
        std::vector<Ending> endings{}; ///< Of the first deals, as far as its batches go.
    };
    using Figure = double Ending::*;

    /// The leader has been played in every deal, so any other can be set against it.
    Entry& leader() { return m_entries[m_leader]; }
    const Entry& leader() const { return m_entries[m_leader]; }

    void playUpTo(Entry& entry, int batches)
    {
        const Side us = sideOf(m_view.seat);
        for (; entry.batches < batches; ++entry.batches) {
            if (entry.batches == std::ssize(m_batchEnds)) {
                std::ranges::copy(m_source.nextBatch(), std::back_inserter(m_deals));
                m_batchEnds.push_back(m_deals.size());
            }
            while (entry.endings.size() < m_batchEnds[entry.batches]) {
                const Position end =
                    Policy::fitted().playOut(after(m_deals[entry.endings.size()].world, entry.action));
                entry.endings.push_back({blurredLines(m_view, end), end.points[us] >= pointsToWin ? 1.0 : 0.0,
                                         static_cast<double>(end.points[us])});
            }
        }
    }

    /// The weighted mean of a function of a deal's number, over the deals that an entry was played in.
    double meanOver(const Entry& entry, const auto& ofDeal) const
    {
        double sum = 0;
        double weight = 0;
        for (std::size_t deal = 0; deal < entry.endings.size(); ++deal) {
            sum += m_deals[deal].weight * ofDeal(deal);
            weight += m_deals[deal].weight;
        }
        return sum / weight;
    }

    double gapOf(const Entry& entry, Figure figure) const
    {
        return meanOver(entry, [&](std::size_t deal) {
            return leader().endings[deal].*figure - entry.endings[deal].*figure;
        });
    }

    /// Gaps in the same deals are surer than two means over different numbers of deals.
    double estimate(const Entry& entry, Figure figure) const
    {
        return meanOver(leader(), [&](std::size_t deal) { return leader().endings[deal].*figure; }) -
               gapOf(entry, figure);
    }

    void findLeader()
    {
        constexpr double rounding = 1e-9;
        for (;;) {
            const auto ahead = std::ranges::min_element(
                m_entries, {}, [&](const Entry& entry) { return gapOf(entry, &Ending::lines); });
            if (gapOf(*ahead, &Ending::lines) > -rounding)
                return;
            playUpTo(*ahead, leader().batches);
            m_leader = ahead - m_entries.begin();
        }
    }

    bool isClear(const Entry& entry, double mistake) const
    {
        if (m_view.table.isDecided())
            return true;
        const double gap = gapOf(entry, &Ending::lines);
        double total = 0;
        double heaviest = 0;
        double squares = 0;
        for (std::size_t deal = 0; deal < entry.endings.size(); ++deal) {
            const double weight = m_deals[deal].weight;
            const double deviation =
                weight * (leader().endings[deal].lines - entry.endings[deal].lines - gap);
            total += weight;
            heaviest = std::max(heaviest, weight);
            squares += deviation * deviation;
        }
        // One more heavy deal that is a line apart stands for the rare ones not met yet.
        const double error = std::sqrt(squares + heaviest * heaviest) / total;
        return error < smallError || std::abs(gap - mistake) > errorsFromMistake * error;
    }

    const View& m_view;
    const std::stop_token& m_stop;
    ImaginedDeals m_source;
    std::vector<WeightedWorld> m_deals;
    std::vector<std::size_t> m_batchEnds;
    std::vector<Entry> m_entries;
    std::ptrdiff_t m_leader = 0;
};

} // namespace

Trial tryMoves(const View& view, const std::vector<Action>& moves, const coach::Thresholds& thresholds,
               const std::stop_token& stop)
{
    return Trials(view, moves, stop).run(thresholds.mistake);
}

} // namespace estaminet::troeven
