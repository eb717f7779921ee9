#include "core/truc/players/master.h"
#include "core/truc/solver/book.h"
#include "core/truc/solver/cfr.h"
#include "core/truc/solver/round_tree.h"
#include "tests/support/truc_fixtures.h"

#include <benchmark/benchmark.h>

using namespace estaminet;
using namespace estaminet::truc;
using namespace estaminet::truc::solver;
using namespace estaminet::truc::testing;

namespace {

/// The largest tree of the standard ladder, for a number of iterations. Reports a best response's gain.
void wholeRound(benchmark::State& bench)
{
    for ([[maybe_unused]] auto run : bench) {
        Stage deal({CardPlay{}});
        const NodePtr root =
            TreeBuilder(Book::shipped().chances(), std::nullopt).build(deal, Bidding(Standing{}));
        Cfr cfr(*root, {{wholeRange(), wholeRange()}});
        cfr.iterate(static_cast<int>(bench.range()));
        bench.counters["gain"] =
            50 * ((cfr.bestResponse(nonDealerSeat) + cfr.bestResponse(dealerSeat)) / allDeals - 1);
    }
}
BENCHMARK(wholeRound)->Arg(100)->Unit(benchmark::kSecond);

View afterFirstTrick()
{
    State round = dealt("KC 7C 9D", "QD 8D JD", {}, {.ladder = Ladder::Even});
    play(round, "KC QD");
    return round.viewFor(nonDealer);
}

/// A new master reads the opening and solves an endgame.
void coldPolicy(benchmark::State& bench)
{
    const View view = afterFirstTrick();
    for ([[maybe_unused]] auto run : bench)
        benchmark::DoNotOptimize(Master().policy(view));
}
BENCHMARK(coldPolicy)->Unit(benchmark::kMillisecond);

void cachedPolicy(benchmark::State& bench)
{
    const View view = afterFirstTrick();
    Master master;
    master.policy(view);
    for ([[maybe_unused]] auto run : bench)
        benchmark::DoNotOptimize(master.policy(view));
}
BENCHMARK(cachedPolicy);

} // namespace

BENCHMARK_MAIN();
