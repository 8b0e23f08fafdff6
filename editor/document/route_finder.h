// Runs the solver on the active sector level behind each edit, off the thread that edits it.
#pragma once

#include "check/play.h"
#include "document/latest_result.h"
#include "document/workspace.h"

#include <QTimer>

namespace sw::editor {

class RouteFinder : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        Idle, ///< The level is a maze.
        Solving,
        Stopped, ///< By the user, until the next edit.
        Done
    };

    /// Follows the committed level and the skill of the settings, and takes no notice of previews.
    RouteFinder(Workspace& workspace, QObject* parent);

    State state() const { return state_; }
    /// While it is solving, that of an earlier level of the same document. It may be null unless it is done.
    const std::shared_ptr<const check::PlayReport>& report() const { return report_; }
    /// Null unless it is done.
    const check::PlayReport* current() const { return state_ == State::Done ? report_.get() : nullptr; }
    /// Those of the report that are about nothing which has been deleted since.
    check::Problems problems() const;

    void stop();
    void restart();

Q_SIGNALS:
    void changed();

private:
    void follow(Changes what);
    void solve();
    solve::Options wantedOptions() const;

    Workspace& workspace_;
    Level level_;
    std::shared_ptr<const Assets> assets_;
    solve::Options options_;
    State state_ = State::Idle;
    std::shared_ptr<const check::PlayReport> report_;
    QTimer pause_;
    LatestResult<std::shared_ptr<const check::PlayReport>> found_;
};

} // namespace sw::editor
