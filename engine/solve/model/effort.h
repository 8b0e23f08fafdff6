// How much work a search may still do. It is counted, so that a level gives the same answer on every machine.
#pragma once

#include <chrono>
#include <cstdint>
#include <stop_token>

namespace sw::solve {

class Effort {
public:
    using Clock = std::chrono::steady_clock;

    /// A unit is about what one tic takes. The deadline is for a machine or a level that is slower than any foreseen.
    Effort(std::int64_t units, Clock::time_point deadline, std::stop_token stop)
        : left_(units), deadline_(deadline), stop_(std::move(stop)) {}

    void spend(std::size_t units) { left_ -= static_cast<std::int64_t>(units); }
    bool isSpent() const { return left_ <= 0 || stop_.stop_requested() || Clock::now() > deadline_; }
    std::int64_t left() const { return left_; }

private:
    std::int64_t left_;
    Clock::time_point deadline_;
    std::stop_token stop_;
};

} // namespace sw::solve
