// Threads that share out a frame's strips, and sleep between frames.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace sw::raster {

class ThreadPool {
public:
    using Job = std::function<void(int part, int thread)>;

    /// `threads` counts the caller of `run`, which is thread 0.
    explicit ThreadPool(int threads);
    ~ThreadPool();

    /// Returns when every part is done. The caller takes parts too, so it never waits for a thread to wake.
    void run(int parts, const Job& job);

private:
    void takeParts(std::unique_lock<std::mutex>& lock, int thread);

    std::mutex mutex_;
    std::condition_variable posted_;
    std::condition_variable finished_;
    const Job* job_ = nullptr;
    int untaken_ = 0;
    int unfinished_ = 0;
    bool closing_ = false;
    std::vector<std::jthread> threads_; ///< Last, so that they are joined first.
};

} // namespace sw::raster
