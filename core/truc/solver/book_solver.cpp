#include "core/truc/solver/book_solver.h"

#include "core/base/parallel.h"

#include <mutex>

namespace estaminet::truc::solver {

std::vector<Standing> standingsFrom(int lowestScore)
{
    std::vector<Standing> standings;
    for (int index = 0; index < Standing::count; ++index) {
        const Standing standing = Standing::fromIndex(index);
        if (std::min(standing.nonDealer, standing.dealer) >= lowestScore)
            standings.push_back(standing);
    }
    return standings;
}

void solveMissing(const Book& book, int lowestScore, int threads,
                  const std::function<void(const Opening&)>& onSolved)
{
    Chances chances = book.chances();
    std::mutex mutex;
    // A round with a winner adds to the total of the scores, so standings with one total are independent.
    for (int total = 2 * (winningScore - 1); total >= 0; --total) {
        std::vector<Standing> wave = standingsFrom(lowestScore);
        std::erase_if(wave, [&](Standing standing) {
            return standing.nonDealer + standing.dealer != total || book.has(standing);
        });
        const Chances later = chances;
        inParallel(wave.size(), threads, [&](std::size_t job) {
            const Opening opening = solveOpening(wave[job], later);
            const std::scoped_lock lock(mutex);
            chances[opening.standing] = opening.chance;
            onSolved(opening);
        });
    }
}

} // namespace estaminet::truc::solver
