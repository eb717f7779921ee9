#include "app/cli/common/options.h"
#include "app/cli/common/progress_bar.h"
#include "app/cli/truc/book_file.h"
#include "app/cli/truc/parts.h"
#include "core/truc/solver/book_solver.h"

#include <QFile>
#include <QFileInfo>
#include <QThread>

#include <iostream>

namespace estaminet::cli {
namespace {

using namespace truc::solver;

int runSolve(const QCommandLineParser& parser)
{
    const QString output = QString::fromStdString(textOption(parser, "output"));
    const int lowestScore = countOption(parser, "from", 0, truc::winningScore - 1);
    const int threads = countOption(parser, "threads", 1, 1024);
    if (QFileInfo(output).isDir())
        throw UsageError("--output must name a file, and " + output.toStdString() + " is a folder");

    const QString unfinished = output + ".part";
    const std::string earlier =
        QFile::exists(unfinished) ? readBookFile(unfinished) : std::string(Book::header);
    const Book book = Book::read(earlier).value();
    writeBookFile(unfinished, earlier);

    const std::vector<Standing> wanted = standingsFrom(lowestScore);
    const auto kept = std::ranges::count_if(wanted, [&](Standing standing) { return book.has(standing); });
    std::string bytes = earlier;
    {
        ProgressBar bar(static_cast<int>(wanted.size()));
        auto done = static_cast<int>(kept);
        bar.show(done);
        solveMissing(book, lowestScore, threads, [&](const Opening& opening) {
            bytes += Book::entryFor(opening);
            writeBookFile(unfinished, bytes);
            bar.show(++done, QString("%1-%2").arg(opening.standing.nonDealer).arg(opening.standing.dealer));
        });
    }
    writeBookFile(output, Book::read(bytes).value().bytes());
    QFile::remove(unfinished);
    std::cout << "Wrote " << output.toStdString() << ": " << std::ssize(wanted) - kept
              << " standings solved, " << kept << " kept from an interrupted run.\n";
    return EXIT_SUCCESS;
}

} // namespace

Command trucSolveCommand()
{
    return {"truc-solve",
            "Solve Le Truc and write the master's book. Run it again to go on after an interruption.",
            {{"output", "The book to write. Until it is done the work is kept in FILE.part.", "file"},
             {"from", "Only standings where both players have at least this score (0).", "score", "0"},
             {"threads", "How many threads solve (one a core).", "count",
              QString::number(QThread::idealThreadCount())}},
            runSolve};
}

} // namespace estaminet::cli
