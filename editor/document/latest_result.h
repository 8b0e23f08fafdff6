// Keeps a value up to date on a thread of its own.
#pragma once

#include "document/mailbox.h"
#include "document/worker.h"

namespace sw::editor {

/// A request replaces one that is still waiting. The result of one that is running does arrive, so that a drag shows
/// progress. As a member it comes last, so that its thread stops before the rest goes.
template <class T>
class LatestResult {
public:
    /// It owns all that it uses, and may give up once the token says so.
    using Job = std::function<T(const std::stop_token&)>;
    /// It is called on the thread that asked.
    using Receiver = std::function<void(const T&)>;

    ~LatestResult() { stop_.request_stop(); }

    void request(Job job, Receiver receive) {
        ++requested_;
        refine(std::move(job), std::move(receive));
    }

    /// For a better answer to the last request, which stays answered meanwhile.
    void refine(Job job, Receiver receive) {
        worker_.post(
            [this, job = std::move(job), receive = std::move(receive), serial = requested_, stop = stop_.get_token()] {
                mailbox_.post([this, result = job(stop), receive, serial, stop] {
                    if (stop.stop_requested())
                        return;
                    delivered_ = serial;
                    receive(result);
                });
            });
    }

    /// No result that is still owed arrives.
    void cancel() {
        std::exchange(stop_, {}).request_stop();
        delivered_ = requested_;
    }

    bool upToDate() const { return delivered_ == requested_; }

    /// Receives results now, until it is up to date. False if that takes longer than `patience`.
    bool await(std::chrono::milliseconds patience) {
        const auto deadline = std::chrono::steady_clock::now() + patience;
        while (!upToDate())
            if (!mailbox_.deliverWithin(deadline - std::chrono::steady_clock::now()))
                return false;
        return true;
    }

private:
    std::uint64_t requested_ = 0;
    std::uint64_t delivered_ = 0;
    std::stop_source stop_;
    Mailbox mailbox_;
    Worker worker_;
};

} // namespace sw::editor
