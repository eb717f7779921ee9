#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <vector>

namespace estaminet::truc::solver {

/// Does the jobs 0 to count - 1, starting them in order. An exception in one comes out here.
inline void inParallel(std::size_t count, int threads, const std::function<void(std::size_t)>& job)
{
    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> workers(std::min(count, static_cast<std::size_t>(threads)));
    for (std::future<void>& worker : workers) {
        worker = std::async(std::launch::async, [&] {
            for (std::size_t taken = next++; taken < count; taken = next++)
                job(taken);
        });
    }
    for (std::future<void>& worker : workers)
        worker.get();
}

} // namespace estaminet::truc::solver
