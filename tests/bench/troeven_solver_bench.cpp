#include "core/troeven/solver/solver.h"
#include "tests/core/troeven/plain_search.h"

#include <benchmark/benchmark.h>

using namespace estaminet;
using namespace estaminet::troeven;
using namespace estaminet::troeven::testing;

namespace {

// A few deals cost many times the mean, so every run takes the same ones, each once.
constexpr Seed deals{2024};
constexpr int wholeRounds = 500;
constexpr int endings = 100;

World nextDeal(const benchmark::State& state, Random& random)
{
    return randomEnding(random, cardsInPack - seatCount * static_cast<int>(state.range(0)));
}

/// Each deal gets a new solver, so that none gains from the proofs of another.
void timeSolver(benchmark::State& state, auto ask)
{
    Random random(deals);
    std::int64_t nodes = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        Solver solver;
        benchmark::DoNotOptimize(ask(solver, nextDeal(state, random)));
        nodes += solver.nodes();
    }
    state.counters["nodes"] = {static_cast<double>(nodes), benchmark::Counter::kAvgIterations};
}

void exactValue(benchmark::State& state)
{
    timeSolver(state, [](Solver& solver, const World& world) { return solver.solve(world); });
}

void callersReach21(benchmark::State& state)
{
    timeSolver(state, [](Solver& solver, const World& world) {
        return solver.reaches(world, Side::Even, pointsToWin);
    });
}

void plainAlphaBeta(benchmark::State& state)
{
    Random random(deals);
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(alphaBetaValue(nextDeal(state, random)));
}

} // namespace

BENCHMARK(exactValue)
    ->ArgName("tricks")
    ->Arg(handSize)
    ->Iterations(wholeRounds)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(callersReach21)
    ->ArgName("tricks")
    ->Arg(handSize)
    ->Iterations(wholeRounds)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(exactValue)
    ->ArgName("tricks")
    ->DenseRange(5, 6)
    ->Iterations(endings)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(plainAlphaBeta)
    ->ArgName("tricks")
    ->DenseRange(5, 6)
    ->Iterations(endings)
    ->Unit(benchmark::kMillisecond);

BENCHMARK_MAIN();
