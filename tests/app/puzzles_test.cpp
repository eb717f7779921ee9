#include "app/progress/drills.h"
#include "core/games.h"
#include "core/training/puzzle_search.h"
#include "core/troeven/coach/leaks.h"
#include "core/truc/coach/leaks.h"
#include "tests/support/rig.h"

#include <QTest>

using namespace estaminet;
using namespace estaminet::testing;

class Puzzles : public QObject {
    Q_OBJECT

private slots:
    void everyShippedPuzzleHasOneClearlyBestMoveAndItsOwnTheme()
    {
        forEachGame([]<class Rules>(Rules) {
            const std::vector<training::Puzzle> puzzles = app::Drills::allPuzzles(kindOf(Rules::name));
            QVERIFY(puzzles.size() > 100);
            auto coach = coachFor(Rules{});
            for (const training::Puzzle& puzzle : puzzles) {
                const auto state = *replay<Rules>(puzzle.record);
                const auto view = state.viewFor(state.table().turn().value());
                const auto analysis = coach.analyse(view, {});
                const auto temptation = training::temptationOfPuzzle<Rules>(analysis);
                QVERIFY2(temptation && leakOf(view, *temptation, analysis.mainMove().action) == puzzle.leak,
                         training::writePuzzle(puzzle).c_str());
            }
        });
    }
};

QTEST_MAIN(Puzzles)
#include "puzzles_test.moc"
