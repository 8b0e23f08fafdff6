#include "document/mailbox.h"

#include <QCoreApplication>
#include <QEvent>
#include <QPointer>

namespace sw::editor {

void Mailbox::post(std::function<void()> call) {
    {
        const std::scoped_lock lock(mutex_);
        calls_.push_back(std::move(call));
    }
    posted_.notify_one();
    QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

bool Mailbox::deliverWithin(std::chrono::steady_clock::duration patience) {
    std::unique_lock lock(mutex_);
    if (!posted_.wait_for(lock, patience, [&] { return !calls_.empty(); }))
        return false;
    const auto calls = std::exchange(calls_, {});
    lock.unlock();
    const QPointer alive(this);
    for (const auto& call : calls)
        if (alive)
            call();
    return true;
}

void Mailbox::customEvent(QEvent* /*event*/) {
    deliverWithin({});
}

} // namespace sw::editor
