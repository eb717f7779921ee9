#include "app/cli/common/options.h"
#include "app/cli/common/progress_bar.h"
#include "app/cli/truc/book_file.h"
#include "app/cli/truc/parts.h"
#include "core/base/parallel.h"
#include "core/base/words.h"
#include "core/truc/players/master.h"
#include "core/truc/solver/book_solver.h"

#include <QThread>

#include <iostream>
#include <mutex>
#include <numeric>

namespace estaminet::cli {
namespace {

using namespace truc::solver;

/// In points of winning chance.
constexpr double mostGain = 0.25;

QString ladderOf(Standing standing)
{
    return standing.ladder == truc::Ladder::Even ? "even" : "standard";
}

QString scoreOf(Standing standing)
{
    return QString("%1-%2").arg(standing.nonDealer).arg(standing.dealer);
}

/// Keeps the standings that an option names, or all if it is not given.
void narrow(std::vector<Standing>& standings, const QStringList& chosen, QString (*nameOf)(Standing),
            const std::string& demand)
{
    for (const QString& name : chosen) {
        if (std::ranges::find(standings, name, nameOf) == standings.end())
            throw UsageError(demand + ", not " + excerpt(name.toStdString()));
    }
    if (!chosen.isEmpty())
        std::erase_if(standings, [&](Standing standing) { return !chosen.contains(nameOf(standing)); });
}

std::vector<Standing> chosenStandings(const QCommandLineParser& parser, const Book& book)
{
    std::vector<Standing> standings = standingsFrom(0);
    narrow(standings, parser.values("ladder"), ladderOf, "--ladder must be standard or even");
    narrow(standings, parser.values("score"), scoreOf,
           "--score must be two scores from 0 to 11, such as 9-7");
    for (const Standing standing : standings) {
        for (const Standing needed : standingsFrom(std::min(standing.nonDealer, standing.dealer))) {
            if (!book.has(needed))
                throw UsageError("the book lacks " + scoreOf(needed).toStdString() + " on the " +
                                 ladderOf(needed).toStdString() + " ladder");
        }
    }
    return standings;
}

std::vector<double> measureGains(const std::vector<Standing>& standings, const Book& book, int threads)
{
    std::vector<double> gains(standings.size());
    ProgressBar bar(static_cast<int>(standings.size()));
    std::mutex barMutex;
    int done = 0;
    inParallel(standings.size(), threads, [&](std::size_t job) {
        truc::Master master(book);
        const auto policy = [&](const truc::View& view) { return master.policy(view); };
        gains[job] = 100 * bestResponseGain(standings[job], policy, book.chances());
        const std::scoped_lock lock(barMutex);
        bar.show(++done, scoreOf(standings[job]));
    });
    return gains;
}

int runCheck(const QCommandLineParser& parser)
{
    const int threads = countOption(parser, "threads", 1, 1024);
    const std::string bytes = parser.isSet("book") ? readBookFile(parser.value("book")) : "";
    const Book book = Book::read(bytes).value_or(Book::shipped());
    const std::vector<Standing> standings = chosenStandings(parser, book);
    const std::vector<double> gains = measureGains(standings, book, threads);

    QString report = "ladder    score  chance   gain\n";
    for (std::size_t at = 0; at < standings.size(); ++at) {
        report += QString("%1 %2  %3 %4\n")
                      .arg(ladderOf(standings[at]), -9)
                      .arg(scoreOf(standings[at]), 5)
                      .arg(book.chances()[standings[at]], 6, 'f', 4)
                      .arg(gains[at], 6, 'f', 3);
    }
    const bool holds = std::ranges::all_of(gains, [](double gain) { return gain <= mostGain; });
    report += QString("A best response gains %1 points on average and %2 at most: %3 the bound of %4.\n")
                  .arg(std::accumulate(gains.begin(), gains.end(), 0.0) / static_cast<double>(gains.size()),
                       0, 'f', 3)
                  .arg(std::ranges::max(gains), 0, 'f', 3)
                  .arg(holds ? "within" : "OVER")
                  .arg(mostGain);
    std::cout << report.toStdString();
    return holds ? EXIT_SUCCESS : EXIT_FAILURE;
}

} // namespace

Command trucCheckCommand()
{
    return {"truc-check",
            "Measure what an exact best response gains on Le Truc's master.",
            {{"score", "The non-dealer's and the dealer's, such as 9-7. May be repeated (all).", "score"},
             {"ladder", "standard or even (both).", "name"},
             {"book", "A book from truc-solve to check instead of the one compiled in.", "file"},
             {"threads", "How many threads measure (one a core).", "count",
              QString::number(QThread::idealThreadCount())}},
            runCheck};
}

} // namespace estaminet::cli
