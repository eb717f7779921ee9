#include "app/progress/drills.h"

#include <QCryptographicHash>
#include <QFile>

#include <ranges>

namespace estaminet::app {
namespace {

constexpr std::size_t newFromOneGame = 3;

std::optional<Seat> turnAtEndOf(const ui::GameKind& kind, const Record& record)
{
    return kind.makeAdapter(record, ui::SeatNames(ui::Seating(kind.seatCount)))->turn();
}

/// The coach supposes masters in the other seats.
SavedGame seatedAt(const ui::GameKind& kind, const Record& record, Seat seat)
{
    SavedGame game{&kind, {record, ui::Seating(kind.seatCount, {{}, Level::Master})}};
    game.setup.seats[indexOf(seat)].level.reset();
    return game;
}

} // namespace

std::vector<DueMistake> Drills::due(const Progress& progress, const DrillSchedule& schedule, QDate today)
{
    std::vector<DueMistake> due;
    for (std::size_t age = 0; const Progress::Game& game : std::views::reverse(progress.games)) {
        const bool isRecent = age++ < Progress::recentGames;
        for (const training::Mistake& mistake :
             game.performance->mistakes | std::views::take(newFromOneGame)) {
            const QString key = game.summary->game + '/' + QString::number(game.summary->started) + '/' +
                                QString::number(mistake.at.rounds) + '.' +
                                QString::number(mistake.at.actions);
            if ((isRecent || schedule.has(key)) && schedule.isDue(key, today))
                due.push_back({key, game.summary->fileName, game.seat, mistake.at});
        }
    }
    std::ranges::stable_partition(due,
                                  [&schedule](const DueMistake& each) { return schedule.has(each.key); });
    return due;
}

std::vector<Drill> Drills::ofMistakes(const std::vector<DueMistake>& mistakes, const PastGames& past,
                                      QDate today)
{
    std::vector<Drill> drills;
    for (const DueMistake& mistake : mistakes) {
        if (drills.size() == sitting)
            break;
        const auto game = past.read(mistake.fileName);
        if (!game || mistake.at >= endOf(game->setup.record) ||
            mistake.at.actions >= std::ssize(game->setup.record.rounds[mistake.at.rounds - 1].actions))
            continue;
        const Record record = training::withSuitsChanged(
            upTo(game->setup.record, mistake.at), Seed{static_cast<std::uint64_t>(today.toJulianDay())});
        if (turnAtEndOf(*game->kind, record) == mistake.seat)
            drills.push_back(
                {mistake.key, tr("A mistake of yours"), seatedAt(*game->kind, record, mistake.seat)});
    }
    return drills;
}

std::vector<training::Puzzle> Drills::allPuzzles(const ui::GameKind& kind)
{
    QFile file(":/puzzles/" + QString::fromStdString(kind.name) + ".jsonl");
    std::vector<training::Puzzle> puzzles;
    for (const bool isOpen = file.open(QIODevice::ReadOnly); isOpen && !file.atEnd();)
        puzzles.push_back(training::readPuzzle(file.readLine().toStdString()).value());
    return puzzles;
}

std::vector<Drill> Drills::ofPuzzles(const ui::GameKind& kind, const QString& theme,
                                     training::Difficulty difficulty, const QString& person,
                                     const DrillSchedule& schedule)
{
    const ui::TrainingWords words = kind.training->words();
    std::vector<Drill> drills;
    for (const training::Puzzle& puzzle : allPuzzles(kind)) {
        if (puzzle.difficulty != difficulty || words.leaks.at(static_cast<int>(puzzle.leak)).theme != theme)
            continue;
        QByteArray identity =
            person.toCaseFolded().toUtf8() + toString(puzzle.record.rounds.front().pack).c_str();
        identity += QByteArray::number(endOf(puzzle.record).actions);
        drills.push_back(
            {"puzzle/" + QCryptographicHash::hash(identity, QCryptographicHash::Md5).toHex().left(12),
             theme + '\n' + nameOf(difficulty),
             seatedAt(kind, puzzle.record, turnAtEndOf(kind, puzzle.record).value())});
    }
    std::ranges::stable_sort(drills, {},
                             [&schedule](const Drill& drill) { return schedule.timesRight(drill.key); });
    drills.resize(std::min(drills.size(), sitting));
    return drills;
}

QString Drills::nameOf(training::Difficulty difficulty)
{
    return QStringList{tr("Easy"), tr("Medium"), tr("Hard")}[static_cast<int>(difficulty)];
}

} // namespace estaminet::app
