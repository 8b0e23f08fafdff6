// Hands calls from any thread to the thread of its owner.
#pragma once

#include <QObject>

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>

namespace sw::editor {

/// A queued call of Qt's would do the same, but under a lock that ThreadSanitizer cannot see.
class Mailbox : public QObject {
public:
    /// From any thread. The call is made from the event loop, in order, unless this has gone.
    void post(std::function<void()> call);
    /// Waits for a call, and makes all that are there. False if none came in time.
    bool deliverWithin(std::chrono::steady_clock::duration patience);

protected:
    void customEvent(QEvent* event) override;

private:
    std::mutex mutex_;
    std::condition_variable posted_;
    std::deque<std::function<void()>> calls_;
};

} // namespace sw::editor
