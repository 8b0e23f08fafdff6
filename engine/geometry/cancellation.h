// Lets a long edit be stopped from another thread.
#pragma once

#include <exception>
#include <optional>
#include <stop_token>
#include <utility>

namespace sw {

/// An edit works on copies, so it can be left at any point. Its loops therefore call `leaveIfCancelled`, and no token
/// is handed down through each of its functions.
class Cancellation {
public:
    /// What `work` returns, or nothing if it was left because of `stop`.
    template <class Work>
    static auto run(const std::stop_token& stop, const Work& work) -> std::optional<decltype(work())> {
        const Cancellation scope(stop);
        try {
            return work();
        } catch (const Cancelled&) {
            return std::nullopt;
        }
    }

    /// Does nothing outside `run`.
    static void leaveIfCancelled() {
        if (current && current->stop_requested())
            throw Cancelled();
    }

    Cancellation(const Cancellation&) = delete;
    Cancellation& operator=(const Cancellation&) = delete;

private:
    struct Cancelled : std::exception {};

    explicit Cancellation(const std::stop_token& stop) : outer_(std::exchange(current, &stop)) {}
    ~Cancellation() { current = outer_; }

    static inline thread_local const std::stop_token* current = nullptr;
    const std::stop_token* outer_;
};

} // namespace sw
