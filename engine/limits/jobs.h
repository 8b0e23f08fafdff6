// Shares out numbered jobs among threads.
#pragma once

#include <algorithm>
#include <atomic>
#include <stop_token>
#include <thread>
#include <vector>

namespace sw::limits {

/// Runs jobs 0 to `count` - 1, in no order. Each of up to `threads` threads, the caller's among them, first calls
/// `makeWorker` with its number, and then what that returns with the number of each job that it takes.
void runJobs(std::size_t count, int threads, const std::stop_token& stop, const auto& makeWorker) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&](int thread) {
        auto worker = makeWorker(thread);
        for (std::size_t job = next++; job < count && !stop.stop_requested(); job = next++)
            worker(job);
    };
    std::vector<std::jthread> helpers;
    for (int thread = 1; thread < threads && static_cast<std::size_t>(thread) < count; ++thread)
        helpers.emplace_back(work, thread);
    work(0);
}

} // namespace sw::limits
