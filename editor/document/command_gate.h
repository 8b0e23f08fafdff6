// Keeps order between the user's commands, what is being typed, and events from outside.
#pragma once

#include <QObject>
#include <QPointer>
#include <QTimer>

#include <deque>
#include <functional>

namespace sw::editor {

class Workspace;

/// A command that shows a dialog lets events in, while it holds references to documents. So whatever the user did not
/// just ask for, and may change the workspace or show a dialog, goes through `post`.
class CommandGate : public QObject {
    Q_OBJECT

public:
    explicit CommandGate(Workspace& workspace);

    /// Runs a command now, once what is typed in a field has counted. Commands may nest.
    void run(const std::function<void()>& command);
    /// Runs `event` from the event loop when no command is running, unless `owner` has gone. Events keep their order.
    void post(QObject& owner, std::function<void()> event);
    /// Events also wait while this is true. It stands for what only the widgets know, such as an open menu.
    void holdEventsWhile(std::function<bool()> held) { held_ = std::move(held); }

Q_SIGNALS:
    /// A field that holds typed text now enters it.
    void aboutToRun();

private:
    struct Event {
        QPointer<QObject> owner;
        std::function<void()> run;
    };

    bool busy() const;
    void runCounted(const std::function<void()>& work);
    void deliverSoon();
    void deliver();

    Workspace& workspace_;
    int running_ = 0;
    std::function<bool()> held_;
    std::deque<Event> waiting_;
    QTimer retry_; ///< Nothing tells when a nested event loop has ended.
};

} // namespace sw::editor
