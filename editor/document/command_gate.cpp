#include "document/command_gate.h"

#include "document/workspace.h"

#include <QScopedValueRollback>
#include <QThread>

namespace sw::editor {
namespace {

constexpr int kEventRetryMs = 50;

} // namespace

CommandGate::CommandGate(Workspace& workspace) : workspace_(workspace) {
    retry_.setSingleShot(true);
    retry_.setInterval(kEventRetryMs);
    connect(&retry_, &QTimer::timeout, this, &CommandGate::deliver);
}

void CommandGate::run(const std::function<void()>& command) {
    QString refusal;
    runCounted([&] {
        const auto listening =
            connect(&workspace_, &Workspace::announced, this, [&](const QString& message, bool problem) {
                if (problem)
                    refusal = message;
            });
        Q_EMIT aboutToRun();
        disconnect(listening);
        command();
    });
    // Again, for a command such as Save clears the notice, and the user would think that the value was saved.
    if (!refusal.isEmpty())
        Q_EMIT workspace_.announced(refusal, true);
    deliverSoon();
}

void CommandGate::post(QObject& owner, std::function<void()> event) {
    waiting_.push_back({&owner, std::move(event)});
    deliverSoon();
}

bool CommandGate::busy() const {
    // A loop inside the application's own is that of a dialog or a menu, whoever opened it.
    return running_ > 0 || thread()->loopLevel() > 1 || (held_ && held_());
}

void CommandGate::runCounted(const std::function<void()>& work) {
    const QScopedValueRollback counted(running_, running_ + 1);
    work();
}

void CommandGate::deliverSoon() {
    if (!waiting_.empty())
        QMetaObject::invokeMethod(this, &CommandGate::deliver, Qt::QueuedConnection);
}

void CommandGate::deliver() {
    while (!waiting_.empty() && !busy()) {
        const Event event = std::move(waiting_.front());
        waiting_.pop_front();
        if (event.owner)
            runCounted(event.run);
    }
    if (!waiting_.empty())
        retry_.start();
}

} // namespace sw::editor
