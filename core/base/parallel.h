#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <variant>
#include <vector>

namespace estaminet {

/// Calls `job(tools, index)` for the indices 0 to count - 1, starting them in order. Each thread has its own
/// tools, from `makeTools()`. An exception in a job comes out here.
void inParallel(std::size_t count, int threads, const auto& makeTools, const auto& job)
{
    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> workers(std::min<std::size_t>(count, std::max(threads, 1)));
    for (std::future<void>& worker : workers) {
        worker = std::async(std::launch::async, [&] {
            auto tools = makeTools();
            for (std::size_t taken = next++; taken < count; taken = next++)
                job(tools, taken);
        });
    }
    for (std::future<void>& worker : workers)
        worker.get();
}

/// The same for `job(index)`, which needs no tools.
void inParallel(std::size_t count, int threads, const auto& job)
{
    inParallel(
        count, threads, [] { return std::monostate(); },
        [&](std::monostate, std::size_t index) { job(index); });
}

} // namespace estaminet
