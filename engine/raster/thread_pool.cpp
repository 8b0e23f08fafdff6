#include "raster/thread_pool.h"

namespace sw::raster {

ThreadPool::ThreadPool(int threads) {
    for (int thread = 1; thread < threads; ++thread)
        threads_.emplace_back([this, thread] {
            std::unique_lock lock(mutex_);
            while (!closing_) {
                posted_.wait(lock, [&] { return closing_ || untaken_ > 0; });
                takeParts(lock, thread);
            }
        });
}

ThreadPool::~ThreadPool() {
    const std::lock_guard lock(mutex_);
    closing_ = true;
    posted_.notify_all();
}

void ThreadPool::run(int parts, const Job& job) {
    if (parts == 1)
        return job(0, 0);
    std::unique_lock lock(mutex_);
    job_ = &job;
    untaken_ = unfinished_ = parts;
    posted_.notify_all();
    takeParts(lock, 0);
    finished_.wait(lock, [&] { return unfinished_ == 0; });
}

void ThreadPool::takeParts(std::unique_lock<std::mutex>& lock, int thread) {
    while (untaken_ > 0) {
        const int part = --untaken_;
        lock.unlock();
        (*job_)(part, thread);
        lock.lock();
        if (--unfinished_ == 0)
            finished_.notify_one();
    }
}

} // namespace sw::raster
