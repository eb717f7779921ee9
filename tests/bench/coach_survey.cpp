#include "core/arena/estimate.h"
#include "core/games.h"
#include "core/troeven/players/assessment.h"
#include "tests/support/played_game.h"

#include <cmath>
#include <cstdio>
#include <ctime>

using namespace estaminet;
using namespace estaminet::testing;
using arena::Estimate;

namespace {

void print(const char* what, const Estimate& figure)
{
    std::printf("  %-34s %.4f ± %.4f (n = %d)\n", what, figure.mean(), figure.margin(), figure.count());
}

template <class Rules>
void surveyMistakes(Level level, int games)
{
    Estimate mistakes;
    Estimate loss;
    Estimate seconds;
    double longest = 0;
    for (int number = 1; number <= games; ++number) {
        const Record record = playedGame<Rules>(level, GameNumber(number)).record();
        const std::clock_t start = std::clock();
        const coach::Review review = reviewOf(record);
        const double taken = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        seconds.add(taken);
        longest = std::max(longest, taken);
        for (const auto& [moment, verdict] : review.verdicts()) {
            mistakes.add(verdict.mistake ? 1 : 0);
            loss.add(verdict.loss);
        }
    }
    std::printf("%s in seat 0\n", std::string(toString(level)).c_str());
    print("share of choices marked", mistakes);
    print("loss a choice", loss);
    print("processor seconds a game", seconds);
    std::printf("  %-34s %.2f\n", "and for the longest", longest);
}

/// How rounds between masters end, and how much a loss changes when other deals are imagined.
void surveyTroeven(int games)
{
    using namespace troeven;
    Estimate callersWin;
    Estimate ties;
    Estimate variance;
    for (int number = 1; number <= games; ++number) {
        const auto game = playedGame<Rules>(Level::Master, GameNumber(number));
        for (const auto& [event, state] : game.steps()) {
            if (const auto& outcome = state.table().outcome) {
                callersWin.add(outcome->winners == outcome->callers ? 1 : 0);
                ties.add(outcome->winners ? 0 : 1);
            }
        }
        const Record firstRound = upTo(game.record(), {1, cardsInPack});
        forEachDecision<Rules>(firstRound, [&](const Decision& decision, const View& view, const Action&) {
            if (decision.seat != Seat{0} || decision.forced || view.table.isDecided())
                return;
            const std::vector<Assessment> one = assess(view, Seed{1});
            const std::vector<Assessment> other = assess(view, Seed{2});
            const auto again = [&](const Assessment& each) {
                return std::ranges::find(other, each.action, &Assessment::action)->lines;
            };
            const double shift =
                one.front().lines - one.back().lines - (again(one.front()) - again(one.back()));
            variance.add(shift * shift / 2);
        });
    }
    print("callers win", callersWin);
    print("ties", ties);
    std::printf("  %-34s %.4f (n = %d)\n", "standard error of the worst loss", std::sqrt(variance.mean()),
                variance.count());
}

} // namespace

int main(int argc, char* argv[])
{
    const std::vector<std::string_view> arguments(argv, argv + argc);
    const int games = argc == 3 ? std::atoi(argv[2]) : 0;
    if (games > 0 && arguments[1] == "troeven-rounds") {
        surveyTroeven(games);
        return EXIT_SUCCESS;
    }
    const auto survey = [games]<class Rules>(Rules) {
        for (const Level level : {Level::Novice, Level::Master})
            surveyMistakes<Rules>(level, games);
        return true;
    };
    if (games > 0 && withGame(arguments[1], survey))
        return EXIT_SUCCESS;
    std::fputs("usage: coach_survey truc|troeven|troeven-rounds GAMES\n", stderr);
    return EXIT_FAILURE;
}
